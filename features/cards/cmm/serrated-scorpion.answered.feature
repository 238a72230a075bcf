Feature: Serrated Scorpion

  @answered @model-labelled @proves:serrated-scorpion
  Scenario: After Alice casts Murder targeting Serrated Scorpion, Carol has 18 life
    Given the players are Alice, Bob and Carol
    And Alice controls "Serrated Scorpion", 3 "Swamp"
    And Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Serrated Scorpion"
    And the stack resolves
    Then Bob has 18 life
    And Alice has 22 life
    And Carol has 18 life
