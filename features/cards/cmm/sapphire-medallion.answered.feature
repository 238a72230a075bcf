Feature: Sapphire Medallion

  @answered @model-labelled @proves:sapphire-medallion
  Scenario: After Alice casts Divination, Alice controls 2 tapped lands
    Given Alice controls "Sapphire Medallion", 3 "Island"
    And Alice has "Divination" in hand
    When Alice casts "Divination"
    And the stack resolves
    Then Alice controls 2 tapped lands

  @answered @model-labelled @proves:sapphire-medallion
  Scenario: After Alice casts Sky Skiff, Alice controls 2 tapped lands
    Given Alice controls "Sapphire Medallion", 2 "Forest"
    And Alice has "Sky Skiff" in hand
    When Alice casts "Sky Skiff"
    And the stack resolves
    Then Alice controls 2 tapped lands

  @answered @model-labelled @proves:sapphire-medallion
  Scenario: After Bob casts Jace Beleren, Bob controls 3 tapped lands
    Given Alice controls "Sapphire Medallion", 4 "Island", "Azure Mage"
    And Bob controls 3 "Island"
    And Bob has "Jace Beleren" in hand
    When Alice activates "Azure Mage"
    And the game advances to Bob's precombat main phase
    Then Alice controls 4 tapped lands
    When Bob casts "Jace Beleren"
    And the stack resolves
    Then Bob controls 3 tapped lands
