Feature: Valley Mightcaller

  @proves:valley-mightcaller
  Scenario: With every creature type it still doesn't count itself
    Given Alice controls "Maskwood Nexus", "Forest"
    And Alice has "Valley Mightcaller" in hand
    When Alice casts "Valley Mightcaller"
    And the stack resolves
    Then "Valley Mightcaller" has no counters
