Feature: Caretaker's Talent

  @answered @model-labelled @proves:caretakers-talent
  Scenario: Alice can use class level of Caretaker's Talent
    Given Alice controls "Caretaker's Talent", "Plains"
    Then Alice can use class level of "Caretaker's Talent"

  @answered @model-labelled @proves:caretakers-talent
  Scenario: Goblin Token is 1/1
    Given Alice controls "Caretaker's Talent", "Goblin Token of Dragon Fodder"
    Then "Goblin Token" is 1/1

  @answered @model-labelled @proves:caretakers-talent
  Scenario: After Alice uses class level of Caretaker's Talent, Alice cannot use class level of Caretaker's Talent because of cost
    Given Alice controls "Caretaker's Talent", "Plains"
    When Alice uses class level of "Caretaker's Talent"
    And the stack resolves
    Then Alice has priority
    And "Caretaker's Talent" triggered 1 time
    And Alice cannot use class level of "Caretaker's Talent" because of cost

  @answered @model-labelled @proves:caretakers-talent
  Scenario: After Alice casts Memnite, Alice has 0 cards in hand
    Given Alice controls "Caretaker's Talent"
    And Alice has "Memnite" in hand
    When Alice casts "Memnite"
    And the stack resolves
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:caretakers-talent
  Scenario: After Alice uses class level of Caretaker's Talent, Alice cannot use class level of Caretaker's Talent because of cost (2)
    Given Alice controls "Caretaker's Talent", 4 "Plains"
    When Alice uses class level of "Caretaker's Talent"
    And the stack resolves
    Then Alice cannot use class level of "Caretaker's Talent" because of cost

  @answered @model-labelled @proves:caretakers-talent
  Scenario: After Alice casts Raise the Alarm, Bob has 0 cards in hand
    Given Alice controls "Caretaker's Talent", 2 "Plains"
    And Alice has "Raise the Alarm" in hand
    When Alice casts "Raise the Alarm"
    And the stack resolves
    Then Alice has 1 cards in hand
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:caretakers-talent
  Scenario: After Alice uses class level of Caretaker's Talent and Bob casts Servo Exhibition, Bob's Servo Token is 1/1
    Given Alice controls "Caretaker's Talent", "Goblin Token of Dragon Fodder", 4 "Plains"
    And Bob controls 2 "Plains"
    And Bob has "Servo Exhibition" in hand
    And "Caretaker's Talent" is level 2
    Then Alice can use class level of "Caretaker's Talent"
    And "Goblin Token" is 1/1
    When Alice uses class level of "Caretaker's Talent"
    And the game advances to Bob's precombat main phase
    Then "Goblin Token" is 3/3
    When Bob casts "Servo Exhibition"
    And the stack resolves
    Then Alice has 0 cards in hand
    And Bob's "Servo Token" is 1/1

  @answered @model-labelled @proves:caretakers-talent
  Scenario: After Alice uses class level of Caretaker's Talent, Bob controls no Goblin Token
    Given Alice controls "Caretaker's Talent", "Goblin Token of Dragon Fodder", "Plains", "Saproling Token of Sprout"
    And Bob controls "Zombie Token of Moan of the Unhallowed"
    When Alice uses class level of "Caretaker's Talent"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Zombie Token"
    When Alice answers "target" with "Goblin Token"
    Then Alice controls 2 "Goblin Token"
    And Bob controls no "Goblin Token"

  @answered @model-labelled @proves:caretakers-talent
  Scenario: Grizzly Bears is 2/2
    Given Alice controls "Caretaker's Talent", "Grizzly Bears"
    And "Caretaker's Talent" is level 3
    Then "Grizzly Bears" is 2/2

  @answered @model-labelled @proves:caretakers-talent
  Scenario: After Alice casts Moan of the Unhallowed in graveyard using flashback, Alice has 1 cards in hand
    Given Alice controls "Caretaker's Talent", 11 "Swamp"
    And Alice has "Moan of the Unhallowed" in hand
    When Alice casts "Moan of the Unhallowed"
    And the stack resolves
    And Alice casts "Moan of the Unhallowed" in graveyard using flashback
    And the stack resolves
    Then Alice has 1 cards in hand
