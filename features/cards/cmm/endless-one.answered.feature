Feature: Endless One

  @answered @model-labelled @proves:endless-one
  Scenario: After Alice casts Endless One with X=2, Endless One is 2/2
    Given Alice controls 2 "Forest"
    And Alice has "Endless One" in hand
    When Alice casts "Endless One" with X=2
    And the stack resolves
    Then Alice controls 1 "Endless One"
    And "Endless One" is 2/2
