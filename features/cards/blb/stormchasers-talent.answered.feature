Feature: Stormchaser's Talent

  @answered @model-labelled @proves:stormchasers-talent
  Scenario: After Alice casts Stormchaser's Talent and Alice uses class level of Stormchaser's Talent, Alice controls 4 tapped lands
    Given Alice controls 10 "Island"
    And Alice has "Stormchaser's Talent" in hand
    And Alice has "Shock" in graveyard
    When Alice casts "Stormchaser's Talent"
    And the game advances to Alice's precombat main phase
    Then Alice controls 1 "Otter Token"
    And Alice's "Otter Token" is 1/1
    And Alice can use class level of "Stormchaser's Talent"
    And Alice's "Otter Token" is blue
    And Alice's "Otter Token" is red
    And Bob controls no "Otter Token"
    And Alice's "Otter Token" has prowess
    When Alice uses class level of "Stormchaser's Talent"
    And the stack resolves
    Then Alice has 1 "Shock" in hand
    And Alice can use class level of "Stormchaser's Talent"
    And Alice controls 4 tapped lands

  @answered @model-labelled @proves:stormchasers-talent
  Scenario: After Alice uses class level of Stormchaser's Talent, Alice cannot use class level of Stormchaser's Talent because of cost
    Given Alice controls "Stormchaser's Talent", 9 "Island"
    When Alice uses class level of "Stormchaser's Talent"
    And the stack resolves
    Then Alice cannot use class level of "Stormchaser's Talent" because of cost

  @answered @model-labelled @proves:stormchasers-talent
  Scenario: After Alice uses class level of Stormchaser's Talent, Stormchaser's Talent triggered 1 time
    Given Alice controls "Stormchaser's Talent", 4 "Swamp", 6 "Island"
    When Alice uses class level of "Stormchaser's Talent"
    And the stack resolves
    And Alice uses class level of "Stormchaser's Talent"
    And the stack resolves
    Then "Stormchaser's Talent" triggered 1 time

  @answered @model-labelled @proves:stormchasers-talent
  Scenario: Alice can use class level of Stormchaser's Talent
    Given Alice controls "Stormchaser's Talent", 6 "Island"
    And "Stormchaser's Talent" is level 2
    Then Alice can use class level of "Stormchaser's Talent"

  @answered @model-labelled @proves:stormchasers-talent
  Scenario: After Alice casts Divination, Stormchaser's Talent triggered 0 times
    Given Alice controls "Stormchaser's Talent", 3 "Island"
    And Alice has "Divination" in hand
    When Alice casts "Divination"
    Then "Stormchaser's Talent" triggered 0 times
    And Alice has priority
