Feature: Raccoon Rallier

  @answered @model-labelled @proves:raccoon-rallier
  Scenario: After Alice activates Raccoon Rallier targeting Savannah Lions, Alice cannot activate Raccoon Rallier by Alice's upkeep
    Given Alice controls "Raccoon Rallier", "Savannah Lions"
    And Bob controls "Craw Wurm"
    Then Alice can activate "Raccoon Rallier" targeting "Savannah Lions"
    And Alice cannot activate "Raccoon Rallier" targeting "Craw Wurm"
    When Alice activates "Raccoon Rallier" targeting "Savannah Lions"
    And the stack resolves
    Then "Raccoon Rallier" is tapped
    And "Savannah Lions" has haste
    When the game advances to Alice's upkeep
    Then "Savannah Lions" does not have haste
    And Alice cannot activate "Raccoon Rallier"

  @answered @model-labelled @proves:raccoon-rallier
  Scenario: Alice cannot activate Raccoon Rallier targeting Garruk Wildspeaker
    Given Alice controls "Raccoon Rallier", "Garruk Wildspeaker"
    Then Alice cannot activate "Raccoon Rallier" targeting "Garruk Wildspeaker"
