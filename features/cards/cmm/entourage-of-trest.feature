Feature: Entourage of Trest

  @proves:entourage-of-trest
  Scenario: For the monarch it blocks two attackers and no more
    Given the card:
      """
      CARD Test Drum
      TYPE Enchantment
      STATIC
        must-block creature, attacker: attacking
      END
      """
    And Alice controls "Grizzly Bears", "Gray Ogre", "Hill Giant", "Test Drum"
    And Bob controls "Entourage of Trest"
    And Bob is the monarch
    When Alice attacks with "Grizzly Bears", "Gray Ogre", "Hill Giant"
    Then Bob cannot block "Grizzly Bears" with "Entourage of Trest" because of restriction
    When Bob blocks "Grizzly Bears" with "Entourage of Trest"
    And Bob blocks "Gray Ogre" with "Entourage of Trest"
    Then "Gray Ogre" is blocked
    And "Hill Giant" is not blocked

  @proves:entourage-of-trest
  Scenario: When another player is the monarch one block is all that it can be made to do
    Given the card:
      """
      CARD Test Drum
      TYPE Enchantment
      STATIC
        must-block creature, attacker: attacking
      END
      """
    And Alice controls "Grizzly Bears", "Gray Ogre", "Test Drum"
    And Bob controls "Entourage of Trest"
    And Alice is the monarch
    When Alice attacks with "Grizzly Bears", "Gray Ogre"
    Then Bob can block "Gray Ogre" with "Entourage of Trest"
