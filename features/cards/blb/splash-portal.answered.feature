Feature: Splash Portal

  @answered @model-labelled @proves:splash-portal
  Scenario: After Alice casts Splash Portal targeting Gutter Skulk, Bob has 0 cards in hand
    Given Alice controls "Island", "Gutter Skulk"
    And Alice has "Splash Portal" in hand
    And Bob controls "Scathe Zombies"
    And "Gutter Skulk" is owned by Bob
    Then Alice cannot cast "Splash Portal" targeting "Island"
    And Alice cannot cast "Splash Portal" targeting "Scathe Zombies"
    And Alice can cast "Splash Portal" targeting "Gutter Skulk"
    When Alice casts "Splash Portal" targeting "Gutter Skulk"
    And the stack resolves
    Then Alice has 1 cards in hand
    And Bob controls 1 "Gutter Skulk"
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:splash-portal
  Scenario: After Alice casts Splash Portal targeting Thieving Otter, Alice has 1 cards in hand
    Given Alice controls "Island", "Thieving Otter"
    And Alice has "Splash Portal" in hand
    When Alice casts "Splash Portal" targeting "Thieving Otter"
    And the stack resolves
    Then Alice has 1 cards in hand

  @answered @model-labelled @proves:splash-portal
  Scenario: After Alice casts Splash Portal targeting Craw Wurm, Alice has 0 cards in hand
    Given Alice controls "Island", "Craw Wurm", "Moonlit Wake"
    And Alice has "Splash Portal" in hand
    When Alice casts "Splash Portal" targeting "Craw Wurm"
    And the stack resolves
    Then Alice has 20 life
    And Alice has 0 cards in hand

  @answered @model-labelled @proves:splash-portal
  Scenario: After Alice casts Splash Portal targeting Aven Envoy, Alice has 1 cards in hand
    Given Alice controls "Island", "Aven Envoy"
    And Alice has "Splash Portal" in hand
    When Alice casts "Splash Portal" targeting "Aven Envoy"
    And the stack resolves
    Then Alice has 1 cards in hand

  @answered @model-labelled @proves:splash-portal
  Scenario: After Alice casts Splash Portal targeting Witch's Familiar, Alice has 1 cards in hand
    Given Alice controls "Island", "Witch's Familiar"
    And Alice has "Splash Portal" in hand
    When Alice casts "Splash Portal" targeting "Witch's Familiar"
    And the stack resolves
    Then Alice has 1 cards in hand
