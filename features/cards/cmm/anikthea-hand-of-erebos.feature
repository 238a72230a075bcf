Feature: Anikthea, Hand of Erebos

  @proves:anikthea-hand-of-erebos
  Scenario: She doesn't give herself back the menace that she lost
    Given the card:
      """
      CARD Test Calm
      TYPE Enchantment
      STATIC
        affect creature, lose(menace)
      END
      """
    And Alice controls "Test Calm", "Anikthea, Hand of Erebos", "Nyxborn Courser"
    Then "Nyxborn Courser" has menace
    And "Anikthea, Hand of Erebos" does not have menace
