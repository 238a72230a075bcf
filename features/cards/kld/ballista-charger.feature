Feature: Ballista Charger

  @proves:ballista-charger @cr:702.122a
  Scenario: Crewing it takes 3 power
    Given Alice controls "Ballista Charger", "Hill Giant", "Grizzly Bears"
    Then "Ballista Charger" is not a creature
    And Alice cannot crew "Ballista Charger" with "Grizzly Bears" because of cost
    When Alice crews "Ballista Charger" with "Hill Giant"
    And the stack resolves
    Then "Ballista Charger" is a creature
    And "Ballista Charger" is 6/6
    And "Hill Giant" is tapped

  @proves:ballista-charger @ruling
  Scenario: Its attack kills a would-be blocker first
    Given Alice controls "Ballista Charger", "Hill Giant", "Grizzly Bears"
    And Bob controls "Llanowar Elves"
    When Alice crews "Ballista Charger" with "Hill Giant"
    And the stack resolves
    And Alice attacks with "Ballista Charger", "Grizzly Bears"
    Then Alice is asked "target" with options Alice, Bob, "Ballista Charger", "Hill Giant", "Grizzly Bears", "Llanowar Elves"
    When Alice answers "target" with "Llanowar Elves"
    And the stack resolves
    Then Bob has "Llanowar Elves" in graveyard
    And it is Alice's declare attackers step
    And "Ballista Charger" triggered 1 time

  @proves:ballista-charger
  Scenario: It deals exactly 1 damage
    Given Alice controls "Ballista Charger", "Hill Giant"
    When Alice crews "Ballista Charger" with "Hill Giant"
    And the stack resolves
    And Alice attacks with "Ballista Charger"
    And Alice answers "target" with Bob
    And the stack resolves
    Then Bob has 19 life
    And it is Alice's declare attackers step
