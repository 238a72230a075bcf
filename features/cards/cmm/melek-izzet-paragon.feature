Feature: Melek, Izzet Paragon

  @proves:melek-izzet-paragon
  Scenario: A land can't be played from the library, even if it is an instant too
    Given the card:
      """
      CARD Test Mirage
      TYPE Land Instant
      END
      """
    And Alice controls "Melek, Izzet Paragon"
    And Alice has "Test Mirage" on top of her library
    Then Alice cannot play "Test Mirage" in library

  @proves:melek-izzet-paragon
  Scenario: A creature spell from the library isn't copied
    Given Alice controls "Melek, Izzet Paragon", "Mystic Forge"
    And Alice has "Ornithopter" on top of her library
    When Alice casts "Ornithopter" in library
    And the stack resolves
    Then Alice controls 1 "Ornithopter"

  @proves:melek-izzet-paragon
  Scenario: Spells from another player's library aren't copied
    Given the card:
      """
      CARD Test Periscope
      COST 0
      TYPE Artifact
      STATIC
        may-look you, top(1, opponent)
      STATIC
        may-play you, top(1, opponent)
      END
      """
    And Alice controls "Melek, Izzet Paragon", "Test Periscope", 6 "Plains"
    And Bob has "Sacred Nectar", "Angel's Mercy" on top of his library
    When Alice casts "Sacred Nectar" in library
    And the stack resolves
    And Alice casts "Angel's Mercy" in library
    And the stack resolves
    Then Alice has 31 life

  @proves:melek-izzet-paragon
  Scenario: An opponent's spell from its controller's library isn't copied
    Given the card:
      """
      CARD Test Periscope
      COST 0
      TYPE Artifact
      STATIC
        may-look you, top(1, opponent)
      STATIC
        may-play you, top(1, opponent)
      END
      """
    And Alice controls "Melek, Izzet Paragon"
    And Alice has "Angel's Mercy" on top of her library
    And Bob controls "Test Periscope", 4 "Plains"
    When Bob casts "Angel's Mercy" in library
    And the stack resolves
    Then Alice has 20 life
    And Bob has 27 life
