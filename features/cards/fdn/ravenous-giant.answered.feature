Feature: Ravenous Giant

  @answered @model-labelled @proves:ravenous-giant
  Scenario: Bob has 20 life by Alice's upkeep
    Given Alice controls "Ravenous Giant"
    When the game advances to Alice's upkeep
    Then Alice has 20 life
    When the stack resolves
    Then Alice has 19 life
    And Bob has 20 life
