Feature: Sunspine Lynx

  @answered @model-labelled @proves:sunspine-lynx
  Scenario: After Alice casts Sunspine Lynx and Alice casts Lightning Helix, Alice has 18 life
    Given Alice controls 5 "Mountain", 2 "Darksteel Citadel", "Hill Giant", "Plains"
    And Alice has "Sunspine Lynx", "Lightning Helix" in hand
    And Bob controls "Taiga"
    When Alice casts "Sunspine Lynx"
    And the stack resolves
    Then Bob has 19 life
    When Alice casts "Lightning Helix" targeting "Hill Giant"
    And the stack resolves
    Then Alice has 18 life

  @answered @model-labelled @proves:sunspine-lynx
  Scenario: After Alice casts Sunspine Lynx and Carol casts Sacred Nectar, Carol has 19 life
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Mountain"
    And Alice has "Sunspine Lynx" in hand
    And Bob controls "Darksteel Citadel"
    And Carol controls "Darksteel Citadel", "Plains"
    And Carol has "Sacred Nectar" in hand
    When Alice casts "Sunspine Lynx"
    And the game advances to Carol's precombat main phase
    Then Bob has 19 life
    When Carol casts "Sacred Nectar"
    And the stack resolves
    Then Carol has 19 life
