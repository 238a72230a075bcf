Feature: Heartless Hidetsugu

  @answered @model-labelled @proves:heartless-hidetsugu
  Scenario: After Alice activates Heartless Hidetsugu, Alice has 10 life
    Given the players are Alice, Bob and Carol
    And Alice controls "Heartless Hidetsugu"
    And Carol has 23 life
    Then Alice can activate "Heartless Hidetsugu"
    When Alice activates "Heartless Hidetsugu"
    And the stack resolves
    Then Carol has 12 life
    And Alice does not lose
    And "Heartless Hidetsugu" is tapped
    And Bob has 10 life
    And Alice has 10 life
