Feature: All That Glitters

  @answered @model-labelled @proves:all-that-glitters
  Scenario: All That Glitters has enchant
    Given Alice controls "All That Glitters", "Nyxborn Courser", "Treasure Token of Strike It Rich", "Swamp"
    And Bob controls "Craw Wurm", "Nyxborn Courser", "Firdoch Core"
    And "All That Glitters" is attached to "Craw Wurm"
    Then "Craw Wurm" is 9/7
    And "All That Glitters" has enchant

  @answered @model-labelled @proves:all-that-glitters
  Scenario: Alice cannot cast All That Glitters
    Given Alice controls 2 "Plains"
    And Alice has "All That Glitters" in hand
    Then Alice cannot cast "All That Glitters"
