Feature: Vivien Reid

  @proves:vivien-reid
  Scenario: Her second ability can't target a land with flying
    Given Alice controls "Vivien Reid"
    And Bob controls "Island"
    And "Island" has 1 flying counter
    Then "Island" has flying
    And Alice cannot activate ability 2 of "Vivien Reid" targeting "Island"
