Feature: Teferi, Temporal Archmage

  @proves:teferi-temporal-archmage
  Scenario: The emblem frees only loyalty abilities, and only those of planeswalkers on the battlefield
    Given the card:
      """
      CARD Test Walker
      COST 1
      TYPE Planeswalker
      LOYALTY 3
      ACTIVATED {0}, sorcery-speed
        gain-life you, 1
      END
      """
    And the card:
      """
      CARD Test Loyal Ox
      COST 1
      TYPE Creature
      PT 1/1
      ACTIVATED loyalty(1)
        gain-life you, 1
      END
      """
    And the card:
      """
      CARD Test Buried Walker
      COST 1
      TYPE Planeswalker
      LOYALTY 3
      ACTIVATED loyalty(0), from: graveyard
        gain-life you, 1
      END
      """
    And Alice controls "Teferi, Temporal Archmage", "Test Walker", "Test Loyal Ox"
    And "Teferi, Temporal Archmage" has 11 loyalty
    And Alice has "Test Buried Walker" in graveyard
    When Alice activates ability 3 of "Teferi, Temporal Archmage"
    And the game advances to Bob's upkeep
    Then Alice can activate ability 1 of "Teferi, Temporal Archmage"
    And Alice cannot activate "Test Walker" because of timing
    And Alice cannot activate "Test Loyal Ox" because of timing
    And Alice cannot activate "Test Buried Walker" in graveyard

  @proves:teferi-temporal-archmage
  Scenario: The emblem serves only its owner, with her own planeswalkers
    Given the card:
      """
      CARD Test Open Walker
      COST 1
      TYPE Planeswalker
      LOYALTY 3
      ACTIVATED loyalty(1), by: player
        gain-life you, 1
      END
      """
    And Alice controls "Teferi, Temporal Archmage", "Test Open Walker"
    And "Teferi, Temporal Archmage" has 11 loyalty
    And Bob controls "Test Open Walker"
    When Alice activates ability 3 of "Teferi, Temporal Archmage"
    And the game advances to Bob's upkeep
    Then Alice can activate Alice's "Test Open Walker"
    And Alice cannot activate Bob's "Test Open Walker"
    And Bob cannot activate Alice's "Test Open Walker"
