Feature: Innkeeper's Talent

  @proves:innkeepers-talent
  Scenario: Counters that its controller gives to either player are doubled
    Given Alice controls "Innkeeper's Talent", "Glistener Elf", "Forest"
    And "Innkeeper's Talent" is level 3
    And Alice has "Attune with Aether" in hand
    When Alice casts "Attune with Aether"
    And the stack resolves
    Then Alice has 4 energy
    When Alice attacks with "Glistener Elf"
    And combat ends
    Then Bob has 6 poison counters
