Feature: Vampire Neonate

  @answered @model-labelled @proves:vampire-neonate
  Scenario: After Alice activates Vampire Neonate, Carol has 19 life
    Given the players are Alice, Bob and Carol
    And Alice controls "Vampire Neonate", 2 "Swamp"
    Then Alice can activate "Vampire Neonate"
    When Alice activates "Vampire Neonate"
    And the top of the stack resolves
    Then Bob has 19 life
    And Alice has 21 life
    And Alice controls 2 tapped lands
    And "Vampire Neonate" is tapped
    And Carol has 19 life
