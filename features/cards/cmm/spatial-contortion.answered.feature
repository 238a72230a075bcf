Feature: Spatial Contortion

  @answered @model-labelled @proves:spatial-contortion
  Scenario: After Alice casts Spatial Contortion targeting Craw Wurm, Craw Wurm is 6/4 by Bob's precombat main phase
    Given Alice controls 2 "Wastes"
    And Alice has "Spatial Contortion" in hand
    And Bob controls "Craw Wurm"
    Then Alice cannot cast "Spatial Contortion" targeting "Wastes"
    When Alice casts "Spatial Contortion" targeting "Craw Wurm"
    And the stack resolves
    Then "Craw Wurm" is 9/1
    And Bob controls 1 "Craw Wurm"
    When the game advances to Bob's precombat main phase
    Then "Craw Wurm" is 6/4
