Feature: Thraben Inspector

  @answered @model-labelled @proves:thraben-inspector
  Scenario: After Alice casts Thraben Inspector, Bob controls no Clue Token
    Given Alice controls "Plains"
    And Alice has "Thraben Inspector" in hand
    When Alice casts "Thraben Inspector"
    And the stack resolves
    Then Alice controls 1 "Clue Token"
    And Bob controls no "Clue Token"
