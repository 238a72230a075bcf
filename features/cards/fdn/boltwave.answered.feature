Feature: Boltwave

  @answered @model-labelled @proves:boltwave
  Scenario: After Alice casts Boltwave, Alice has 20 life
    Given the players are Alice, Bob and Carol
    And Alice controls "Mountain"
    And Alice has "Boltwave" in hand
    When Alice casts "Boltwave"
    And the stack resolves
    Then Bob has 17 life
    And Carol has 17 life
    And Alice has 20 life
