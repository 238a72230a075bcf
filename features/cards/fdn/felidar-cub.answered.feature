Feature: Felidar Cub

  @answered @model-labelled @proves:felidar-cub
  Scenario: After Alice activates Felidar Cub targeting Nyxborn Courser, Alice has 1 Nyxborn Courser in graveyard
    Given Alice controls "Felidar Cub", "Nyxborn Courser"
    Then Alice can activate "Felidar Cub"
    And Alice cannot activate "Felidar Cub" targeting "Felidar Cub"
    When Alice activates "Felidar Cub" targeting "Nyxborn Courser"
    Then Alice has 1 "Felidar Cub" in graveyard
    When the stack resolves
    Then Alice has 1 "Nyxborn Courser" in graveyard
