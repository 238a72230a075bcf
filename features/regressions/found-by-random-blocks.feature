Feature: Faults that random blocks have found

  Scenario: A special action that taps a permanent is no longer offered once another player has tapped it
    Given the card:
      """
      CARD Village Pump
      COST 1
      TYPE Artifact
      STATIC
        special-action player, {T}
          gain-life you, 1
      END
      """
    And Bob controls "Village Pump"
    When Alice takes the special action of "Village Pump"
    Then Alice has 21 life
    And Alice cannot take the special action of "Village Pump"
    And the game's invariants hold

  Scenario: Control that goes to the first of several players follows the turn
    Given the card:
      """
      CARD Wandering Idol
      COST 1
      TYPE Artifact
      STATIC
        affect this, controller(player)
      END
      """
    And Alice controls "Wandering Idol"
    When the game advances to Bob's upkeep
    Then Bob controls "Wandering Idol"
