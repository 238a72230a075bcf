Feature: Marauding Blight-Priest

  @answered @model-labelled @proves:marauding-blight-priest
  Scenario: After Alice casts Marauding Blight-Priest and Alice casts Lightning Helix, Alice has 23 life
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Swamp", "Plains", "Mountain"
    And Alice has "Marauding Blight-Priest", "Lightning Helix" in hand
    When Alice casts "Marauding Blight-Priest"
    And the stack resolves
    And Alice casts "Lightning Helix" targeting Carol
    And the stack resolves
    Then Bob has 19 life
    And Carol has 16 life
    And Alice has 23 life

  @answered @model-labelled @proves:marauding-blight-priest
  Scenario: After Alice casts Marauding Blight-Priest and Bob casts Lightning Helix, Bob has 23 life
    Given Alice controls 3 "Swamp"
    And Alice has "Marauding Blight-Priest" in hand
    And Bob controls "Plains", "Mountain"
    And Bob has "Lightning Helix" in hand
    When Alice casts "Marauding Blight-Priest"
    And the top of the stack resolves
    And Bob casts "Lightning Helix" targeting Alice
    And the stack resolves
    Then Bob has 23 life
