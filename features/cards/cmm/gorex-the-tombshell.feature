Feature: Gorex, the Tombshell

  @proves:gorex-the-tombshell
  Scenario: Only its caster's creature cards count towards the cost
    Given Alice controls 8 "Swamp"
    And Alice has "Gorex, the Tombshell" in hand
    And Alice has "Hill Giant", "Shock" in graveyard
    And Bob has "Craw Wurm" in graveyard
    Then Alice can cast "Gorex, the Tombshell" using its additional cost 1 time
    And Alice cannot cast "Gorex, the Tombshell" using its additional cost 2 times

  @proves:gorex-the-tombshell
  Scenario: A card that went elsewhere in place of exile isn't returned
    Given the card:
      """
      CARD Test Net
      TYPE Enchantment
      STATIC
        reroute moves(card, from: graveyard, to: exile), library, bottom
      END
      """
    And Alice controls "Test Net", 6 "Swamp", "Fervor"
    And Alice has "Gorex, the Tombshell" in hand
    And Alice has "Hill Giant" in graveyard
    When Alice casts "Gorex, the Tombshell" using its additional cost 1 time
    And the stack resolves
    And Alice attacks with "Gorex, the Tombshell"
    And combat ends
    Then Alice has "Hill Giant" in library
