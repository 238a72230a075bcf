Feature: Sire of Seven Deaths

  @answered @model-labelled @proves:sire-of-seven-deaths
  Scenario: After Bob casts Giant Growth targeting Sire of Seven Deaths, Bob has 13 life
    Given Alice controls "Sire of Seven Deaths"
    And Bob controls "Forest"
    And Bob has "Giant Growth" in hand
    Then "Sire of Seven Deaths" has first strike
    And "Sire of Seven Deaths" has vigilance
    And "Sire of Seven Deaths" has menace
    And "Sire of Seven Deaths" has trample
    And "Sire of Seven Deaths" has reach
    And "Sire of Seven Deaths" has lifelink
    And "Sire of Seven Deaths" has ward
    When Bob casts "Giant Growth" targeting "Sire of Seven Deaths"
    And the stack resolves
    And Bob answers "may" with yes
    Then Bob has 13 life
