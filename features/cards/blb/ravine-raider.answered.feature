Feature: Ravine Raider

  @answered @model-labelled @proves:ravine-raider
  Scenario: After Alice activates Ravine Raider, Ravine Raider is 1/1 by Bob's upkeep
    Given Alice controls "Ravine Raider", 2 "Swamp"
    Then Alice can activate "Ravine Raider"
    And "Ravine Raider" has menace
    When Alice activates "Ravine Raider"
    Then Alice cannot activate "Ravine Raider" because of cost
    When the stack resolves
    Then "Ravine Raider" is 2/2
    When the game advances to Bob's upkeep
    Then "Ravine Raider" is 1/1
