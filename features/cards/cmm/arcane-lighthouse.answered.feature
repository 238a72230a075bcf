Feature: Arcane Lighthouse

  @answered @model-labelled @proves:arcane-lighthouse
  Scenario: After Alice activates ability 2 of Arcane Lighthouse and Alice taps Arcane Lighthouse for {C}, Alice has {C} in her mana pool
    Given Alice controls "Arcane Lighthouse", "Forest"
    Then Alice can activate ability 2 of "Arcane Lighthouse"
    And Alice can tap "Arcane Lighthouse" for {C}
    When Alice activates ability 2 of "Arcane Lighthouse"
    And the stack resolves
    Then Alice controls 2 tapped lands
    When the game advances to Alice's precombat main phase
    And Alice taps "Arcane Lighthouse" for {C}
    Then Bob has no mana in his mana pool
    And Alice cannot activate ability 2 of "Arcane Lighthouse"
    And Alice has {C} in her mana pool
