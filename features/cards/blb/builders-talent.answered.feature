Feature: Builder's Talent

  @answered @model-labelled @proves:builders-talent
  Scenario: Alice cannot use class level of Builder's Talent because of cost
    Given Alice controls "Builder's Talent"
    Then Alice cannot use class level of "Builder's Talent" because of cost

  @answered @model-labelled @proves:builders-talent
  Scenario: Alice can use class level of Builder's Talent
    Given Alice controls "Builder's Talent", "Plains"
    Then Alice can use class level of "Builder's Talent"

  @answered @model-labelled @proves:builders-talent
  Scenario: After Alice casts Sky Skiff, Builder's Talent triggered 0 times
    Given Alice controls "Builder's Talent", 2 "Plains"
    And Alice has "Sky Skiff" in hand
    When Alice casts "Sky Skiff"
    And the stack resolves
    Then "Builder's Talent" triggered 0 times

  @answered @model-labelled @proves:builders-talent
  Scenario: After Alice casts Fountain of Youth, Builder's Talent triggered 1 time
    Given Alice controls "Builder's Talent"
    And Alice has "Fountain of Youth" in hand
    And "Builder's Talent" is level 3
    When Alice casts "Fountain of Youth"
    And the stack resolves
    Then Alice has priority
    And "Builder's Talent" triggered 1 time

  @answered @model-labelled @proves:builders-talent
  Scenario: After Alice uses class level of Builder's Talent, Alice cannot use class level of Builder's Talent because of cost
    Given Alice controls "Builder's Talent", "Plains"
    When Alice uses class level of "Builder's Talent"
    And the stack resolves
    Then Alice cannot use class level of "Builder's Talent" because of cost
