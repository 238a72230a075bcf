Feature: Sun Quan, Lord of Wu

  @answered @model-labelled @proves:sun-quan-lord-of-wu
  Scenario: Craw Wurm does not have horsemanship
    Given Alice controls "Sun Quan, Lord of Wu", "Darksteel Citadel"
    And Bob controls "Craw Wurm"
    Then "Sun Quan, Lord of Wu" has horsemanship
    And "Darksteel Citadel" does not have horsemanship
    And "Craw Wurm" does not have horsemanship
