Feature: Mountain Valley

  @answered @model-labelled @proves:mountain-valley
  Scenario: After Alice plays Mountain Valley, Alice cannot activate Mountain Valley
    Given Alice has "Mountain Valley" in hand
    When Alice plays "Mountain Valley"
    Then Alice cannot activate "Mountain Valley"

  @answered @model-labelled @proves:mountain-valley
  Scenario: After Alice activates Mountain Valley, Alice has priority
    Given Alice controls "Mountain Valley"
    And Alice has "Taiga" on top of her library
    When Alice activates "Mountain Valley"
    And the stack resolves
    And Alice answers "search" with "Taiga"
    Then Alice has priority
