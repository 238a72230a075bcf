Feature: Valley Mightcaller

  @answered @model-labelled @proves:valley-mightcaller
  Scenario: After Alice casts Firdoch Core, Valley Mightcaller is 2/2
    Given Alice controls "Valley Mightcaller", 4 "Mountain"
    And Alice has "Seal of Fire", "Firdoch Core" in hand
    Then "Valley Mightcaller" has trample
    When Alice casts "Seal of Fire"
    And the stack resolves
    And Alice casts "Firdoch Core"
    And the stack resolves
    Then "Valley Mightcaller" is 2/2

  @answered @model-labelled @proves:valley-mightcaller
  Scenario: After Bob casts Firdoch Core, Valley Mightcaller is 1/1
    Given it is Bob's precombat main phase
    And Alice controls "Valley Mightcaller"
    And Bob controls 3 "Forest"
    And Bob has "Firdoch Core" in hand
    When Bob casts "Firdoch Core"
    And the stack resolves
    Then "Valley Mightcaller" is 1/1

  @answered @model-labelled @proves:valley-mightcaller
  Scenario: After Alice casts Witch's Familiar, Valley Mightcaller is 2/2
    Given Alice controls "Valley Mightcaller", 3 "Swamp"
    And Alice has "Witch's Familiar" in hand
    When Alice casts "Witch's Familiar"
    And the stack resolves
    Then "Valley Mightcaller" is 2/2

  @answered @model-labelled @proves:valley-mightcaller
  Scenario: After Alice casts Vizzerdrix, Valley Mightcaller is 2/2
    Given Alice controls "Valley Mightcaller", 7 "Island"
    And Alice has "Vizzerdrix" in hand
    When Alice casts "Vizzerdrix"
    And the stack resolves
    Then "Valley Mightcaller" is 2/2

  @answered @model-labelled @proves:valley-mightcaller
  Scenario: After Alice casts Valley Mightcaller and Alice casts Brazen Collector, Valley Mightcaller is 2/2
    Given Alice controls "Forest", 2 "Mountain"
    And Alice has "Valley Mightcaller", "Brazen Collector" in hand
    When Alice casts "Valley Mightcaller"
    And the stack resolves
    And Alice casts "Brazen Collector"
    And the stack resolves
    Then "Valley Mightcaller" is 2/2

  @answered @model-labelled @proves:valley-mightcaller
  Scenario: After Alice casts Squirrelanoids, Valley Mightcaller is 2/2
    Given Alice controls "Valley Mightcaller", "Swamp"
    And Alice has "Squirrelanoids" in hand
    When Alice casts "Squirrelanoids"
    And the stack resolves
    Then "Valley Mightcaller" is 2/2
