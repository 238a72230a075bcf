Feature: Prismatic Lens

  @answered @model-labelled @proves:prismatic-lens
  Scenario: After Alice taps Prismatic Lens for {B} and Alice taps Prismatic Lens for {C}, Alice has {C} in her mana pool
    Given Alice controls "Prismatic Lens", "Forest"
    Then Alice can tap "Prismatic Lens" for {C}
    And Alice can tap "Prismatic Lens" for {W}
    When Alice taps "Prismatic Lens" for {B}
    Then Alice has {B} in her mana pool
    And Alice cannot tap "Prismatic Lens" for {C}
    And Alice controls 1 tapped land
    When the game advances to Alice's precombat main phase
    And Alice taps "Prismatic Lens" for {C}
    Then Bob has no mana in his mana pool
    And Alice has {C} in her mana pool

  @answered @model-labelled @proves:prismatic-lens
  Scenario: After Alice taps Prismatic Lens for {W}, Alice has priority
    Given Alice controls "Prismatic Lens", "Forest"
    When Alice taps "Prismatic Lens" for {W}
    Then Alice has priority
