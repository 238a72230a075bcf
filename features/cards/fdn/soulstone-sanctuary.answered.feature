Feature: Soulstone Sanctuary

  @answered @model-labelled @proves:soulstone-sanctuary
  Scenario: After Alice activates ability 2 of Soulstone Sanctuary and Alice taps Soulstone Sanctuary for {C}, Alice has {C} in her mana pool
    Given Alice controls "Soulstone Sanctuary", 3 "Forest"
    Then Alice can activate ability 2 of "Soulstone Sanctuary"
    And Alice can tap "Soulstone Sanctuary" for {C}
    When Alice activates ability 2 of "Soulstone Sanctuary"
    And the stack resolves
    Then "Soulstone Sanctuary" is 3/3
    And Alice controls 4 tapped lands
    And "Soulstone Sanctuary" has vigilance
    When the game advances to Alice's precombat main phase
    Then "Soulstone Sanctuary" is a Coward
    When Alice taps "Soulstone Sanctuary" for {C}
    Then Alice has {C} in her mana pool

  @answered @model-labelled @proves:soulstone-sanctuary
  Scenario: After Alice taps Soulstone Sanctuary for {C}, Bob has no mana in his mana pool
    Given Alice controls "Soulstone Sanctuary"
    When Alice taps "Soulstone Sanctuary" for {C}
    Then Bob has no mana in his mana pool
