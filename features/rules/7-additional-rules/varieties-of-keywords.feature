Feature: A variety of a keyword counts as that keyword

  @cr:702.29f @cr:702.37b
  Scenario: Typecycling is cycling, and megamorph is morph
    Given the card:
      """
      CARD Test Wanderer
      COST {5}
      TYPE Creature
      PT 1/1
      KEYWORD typecycling(Swamp, {2})
      KEYWORD megamorph({1})
      END
      CARD Test Survey
      COST 0
      TYPE Sorcery
      SPELL
        gain-life you, count(has(cycling)) + 10 * count(has(morph))
      END
      """
    And Alice controls "Test Wanderer"
    And Alice has "Test Survey" in hand
    When Alice casts "Test Survey"
    And the stack resolves
    Then Alice has 31 life
