Feature: Clifftop Retreat

  @answered @model-labelled @proves:clifftop-retreat
  Scenario: After Alice plays Clifftop Retreat, Alice cannot activate ability 2 of Firdoch Core because of cost
    Given Alice controls "Taiga", "Garruk Wildspeaker", "Firdoch Core"
    And Alice has "Clifftop Retreat" in hand
    When Alice plays "Clifftop Retreat"
    Then Alice can tap "Clifftop Retreat" for {R}
    And Alice can tap "Clifftop Retreat" for {W}
    And Alice can activate ability 1 of "Garruk Wildspeaker"
    And Alice cannot activate ability 2 of "Firdoch Core" because of cost

  @answered @model-labelled @proves:clifftop-retreat
  Scenario: After Alice plays Clifftop Retreat, Clifftop Retreat is tapped
    Given Alice controls "Scryb Sprites"
    And Alice has "Clifftop Retreat" in hand
    And Bob controls "Mountain", "Plains"
    When Alice plays "Clifftop Retreat"
    Then "Clifftop Retreat" is tapped

  @answered @model-labelled @proves:clifftop-retreat
  Scenario: After Alice taps Clifftop Retreat for {W}, Alice has {W} in her mana pool
    Given Alice controls "Clifftop Retreat"
    When Alice taps "Clifftop Retreat" for {W}
    Then Alice has {W} in her mana pool

  @answered @model-labelled @proves:clifftop-retreat
  Scenario: After Alice casts Shock targeting Alice, Clifftop Retreat is tapped
    Given Alice controls "Clifftop Retreat", "Mountain"
    And Alice has "Shock" in hand
    When Alice casts "Shock" targeting Alice
    Then "Clifftop Retreat" is tapped
    And Alice has priority

  @answered @model-labelled @proves:clifftop-retreat
  Scenario: After Alice plays Clifftop Retreat, Clifftop Retreat is untapped
    Given Alice controls "Tundra"
    And Alice has "Clifftop Retreat" in hand
    When Alice plays "Clifftop Retreat"
    Then "Clifftop Retreat" is untapped

  @answered @model-labelled @proves:clifftop-retreat
  Scenario: After Alice plays Clifftop Retreat, Clifftop Retreat is tapped (2)
    Given Alice controls "Snow-Covered Forest", "Tundra", "Island"
    And Alice has "Clifftop Retreat", "Boomerang" in hand
    When Alice casts "Boomerang" targeting "Tundra"
    And the game advances to Alice's precombat main phase
    And Alice plays "Clifftop Retreat"
    Then "Clifftop Retreat" is tapped
