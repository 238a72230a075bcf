Feature: Glidedive Duo

  @answered @model-labelled @proves:glidedive-duo
  Scenario: After Alice casts Glidedive Duo, Carol has 18 life
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Swamp"
    And Alice has "Glidedive Duo" in hand
    When Alice casts "Glidedive Duo"
    And the stack resolves
    Then Bob has 18 life
    And Alice has 22 life
    And "Glidedive Duo" has flying
    And Carol has 18 life
