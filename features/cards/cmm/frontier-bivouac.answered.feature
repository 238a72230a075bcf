Feature: Frontier Bivouac

  @answered @model-labelled @proves:frontier-bivouac
  Scenario: After Alice plays Frontier Bivouac and Alice taps Frontier Bivouac for {G}, Alice has {G} in her mana pool
    Given Alice has "Frontier Bivouac" in hand
    When Alice plays "Frontier Bivouac"
    Then Alice cannot tap "Frontier Bivouac" for {G}
    When the game advances to Alice's precombat main phase
    Then Alice can tap "Frontier Bivouac" for {G}
    And Alice can tap "Frontier Bivouac" for {U}
    And Alice can tap "Frontier Bivouac" for {R}
    When Alice taps "Frontier Bivouac" for {G}
    Then Alice has {G} in her mana pool

  @answered @model-labelled @proves:frontier-bivouac
  Scenario: After Alice casts Shock targeting Alice, Frontier Bivouac is tapped
    Given Alice controls "Frontier Bivouac", "Mountain"
    And Alice has "Shock" in hand
    When Alice casts "Shock" targeting Alice
    Then "Frontier Bivouac" is tapped
    And Alice has priority
