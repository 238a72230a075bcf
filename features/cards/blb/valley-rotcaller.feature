Feature: Valley Rotcaller

  @proves:valley-rotcaller
  Scenario: With every creature type it still doesn't count itself
    Given Alice controls "Maskwood Nexus", "Valley Rotcaller"
    When Alice attacks with "Valley Rotcaller"
    And combat ends
    Then Alice has 20 life
    And Bob has 19 life
