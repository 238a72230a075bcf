Feature: Gutless Plunderer

  @proves:gutless-plunderer
  Scenario: An opponent's attack is no raid
    Given it is Bob's precombat main phase
    And Alice controls "Vedalken Orrery", 3 "Swamp"
    And Alice has "Gutless Plunderer" in hand
    And Bob controls "Grizzly Bears"
    When Bob attacks with "Grizzly Bears"
    And combat ends
    And Alice casts "Gutless Plunderer"
    And the top of the stack resolves
    Then Bob has priority
    And "Gutless Plunderer" triggered 0 times

  @proves:gutless-plunderer
  Scenario: The chosen card goes on top even if the others can't leave the library
    Given the card:
      """
      CARD Test Sealed Tomb
      COST 1
      TYPE Enchantment
      STATIC
        cant moves(card, from: library, to: graveyard)
      END
      """
    And Alice controls "Test Sealed Tomb", 3 "Swamp", "Grizzly Bears"
    And Alice has "Gutless Plunderer" in hand
    And Alice has "Forest", "Island", "Plains" on top of her library
    When Alice attacks with "Grizzly Bears"
    And combat ends
    And Alice casts "Gutless Plunderer"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with "Plains"
    Then Alice has "Plains" on top of her library
