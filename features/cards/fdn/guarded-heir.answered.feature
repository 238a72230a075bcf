Feature: Guarded Heir

  @answered @model-labelled @proves:guarded-heir
  Scenario: After Alice casts Guarded Heir, Bob controls no Knight Token
    Given Alice controls 6 "Plains"
    And Alice has "Guarded Heir" in hand
    When Alice casts "Guarded Heir"
    And the stack resolves
    Then Alice controls 2 "Knight Token"
    And Alice's "Knight Token" is 3/3
    And Alice's "Knight Token" is white
    And "Guarded Heir" has lifelink
    And Bob controls no "Knight Token"
