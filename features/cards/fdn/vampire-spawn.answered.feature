Feature: Vampire Spawn

  @answered @model-labelled @proves:vampire-spawn
  Scenario: After Alice casts Vampire Spawn, Carol has 18 life
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Swamp"
    And Alice has "Vampire Spawn" in hand
    When Alice casts "Vampire Spawn"
    And the stack resolves
    Then Bob has 18 life
    And Alice has 22 life
    And Carol has 18 life
