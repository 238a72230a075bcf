Feature: Endless Atlas

  @proves:endless-atlas
  Scenario: Creatures with a land's name don't count
    Given the card:
      """
      CARD Test Label
      TYPE Enchantment
      STATIC
        affect creature, set-name("Forest")
      END
      """
    And Alice controls "Endless Atlas", "Forest", "Island", 2 "Grizzly Bears", "Test Label"
    Then Alice cannot activate "Endless Atlas" because of restriction

  @proves:endless-atlas
  Scenario: A permanent with two names doesn't unite lands that have one each
    Given the card:
      """
      CARD Test Hall // Test Attic
      LAYOUT split
      FACE Test Hall
      COST 0
      TYPE Enchantment
      SUB Room
      FACE Test Attic
      COST 0
      TYPE Enchantment
      SUB Room
      END
      """
    And the card:
      """
      CARD Test Label
      TYPE Enchantment
      STATIC
        affect Forest, set-name("Test Hall")
        affect Island, set-name("Test Attic")
        affect Room & controlled-by(opponent), add-types(land)
      END
      """
    And Alice controls "Endless Atlas", 2 "Forest", "Island", "Test Hall // Test Attic" as "hers", "Test Label"
    And Bob controls "Test Hall // Test Attic" as "his"
    And "hers" is unlocked
    And "his" is unlocked
    Then Alice cannot activate "Endless Atlas" because of restriction
