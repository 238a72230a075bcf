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
