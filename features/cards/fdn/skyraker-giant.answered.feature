Feature: Skyraker Giant

  @answered @model-labelled @proves:skyraker-giant
  Scenario: After Alice casts Skyraker Giant, Skyraker Giant has reach
    Given Alice controls 4 "Mountain"
    And Alice has "Skyraker Giant" in hand
    When Alice casts "Skyraker Giant"
    And the stack resolves
    Then "Skyraker Giant" has reach
