Feature: Humility

  @proves:humility
  Scenario: Once it resolves, a creature is 1/1
    Given Alice controls 4 "Plains"
    And Alice has "Humility" in hand
    And Bob controls "Craw Wurm"
    When Alice casts "Humility"
    And the stack resolves
    Then "Craw Wurm" is 1/1

  @proves:humility
  Scenario: Every creature is a 1/1 without abilities, and other permanents keep theirs
    Given Alice controls "Humility", "Serra Angel", "Sol Ring"
    And Bob controls "Llanowar Elves", "Craw Wurm"
    Then "Serra Angel" is 1/1
    And "Serra Angel" does not have flying
    And "Craw Wurm" is 1/1
    And Bob cannot tap "Llanowar Elves" for {G}
    And Alice can tap "Sol Ring" for {C}{C}

  @proves:humility @ruling
  Scenario: An animated land can't be tapped for mana
    Given Alice controls "Humility", "Living Lands", "Forest"
    Then "Forest" is 1/1
    And Alice cannot tap "Forest" for {G}

  @proves:humility @ruling @cr:613.4c
  Scenario: Bonuses and counters still apply on top, and a defined size does not
    Given Alice controls "Crusade", "Serra Angel", "Nightmare", 3 "Swamp", "Humility"
    And "Serra Angel" has 1 +1/+1 counter
    Then "Serra Angel" is 3/3
    And "Nightmare" is 1/1

  @proves:humility @ruling
  Scenario: A switch of power and toughness comes last
    Given Alice controls "Hill Giant", "Holy Strength", 4 "Plains", "Mountain"
    And "Holy Strength" is attached to "Hill Giant"
    And Alice has "About Face", "Humility" in hand
    When Alice casts "About Face" targeting "Hill Giant"
    And the stack resolves
    And Alice casts "Humility"
    And the stack resolves
    Then "Hill Giant" is 3/2
