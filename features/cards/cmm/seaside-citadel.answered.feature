Feature: Seaside Citadel

  @answered @model-labelled @proves:seaside-citadel
  Scenario: After Alice plays Seaside Citadel and Alice taps Seaside Citadel for {G}, Alice has {G} in her mana pool
    Given Alice has "Seaside Citadel" in hand
    When Alice plays "Seaside Citadel"
    Then Alice cannot tap "Seaside Citadel" for {G}
    When the game advances to Alice's precombat main phase
    Then Alice can tap "Seaside Citadel" for {G}
    And Alice can tap "Seaside Citadel" for {W}
    And Alice can tap "Seaside Citadel" for {U}
    When Alice taps "Seaside Citadel" for {G}
    Then Alice has {G} in her mana pool

  @answered @model-labelled @proves:seaside-citadel
  Scenario: After Alice casts Giant Growth targeting Merfolk of the Pearl Trident, Seaside Citadel is tapped
    Given Alice controls "Seaside Citadel", "Forest"
    And Alice has "Giant Growth" in hand
    And Bob controls "Merfolk of the Pearl Trident"
    When Alice casts "Giant Growth" targeting "Merfolk of the Pearl Trident"
    Then "Seaside Citadel" is tapped
    And Alice has priority
