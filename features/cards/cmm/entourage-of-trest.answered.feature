Feature: Entourage of Trest

  @answered @model-labelled @proves:entourage-of-trest
  Scenario: After Alice casts Entourage of Trest, Alice is the monarch
    Given Alice controls 5 "Forest"
    And Alice has "Entourage of Trest" in hand
    When Alice casts "Entourage of Trest"
    And the stack resolves
    Then Alice is the monarch
