Feature: Ghoulish Impetus

  @proves:ghoulish-impetus
  Scenario: It doesn't come back if it never reached the graveyard
    Given the card:
      """
      CARD Fading Charms
      COST 0
      TYPE Artifact
      STATIC
        reroute dies(enchantment), exile
      END
      """
    And Alice controls "Grizzly Bears", "Hill Giant", "Ghoulish Impetus", "Fading Charms", 3 "Swamp"
    And "Ghoulish Impetus" is attached to "Grizzly Bears"
    And Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Grizzly Bears"
    And the game advances to Bob's upkeep
    Then Alice has "Ghoulish Impetus" in exile
