Feature: A permission reaches only the player that it names

  @cr:702.177a
  Scenario: Only its controller reuses exhaust abilities
    Given the card:
      """
      CARD Test Zealot
      COST 1
      TYPE Creature
      SUB Human
      PT 1/1
      ACTIVATED {0}, exhaust
        gain-life you, 1
      END

      CARD Test Charter
      COST 1
      TYPE Enchantment
      STATIC
        renew-exhaust you
        extra-lands you, count: 1
        may-play you, in(exile)
        spend-as you, white, red
      END
      """
    And Alice controls "Test Charter", "Test Zealot"
    And Bob controls "Test Zealot"
    When Alice activates Alice's "Test Zealot"
    And Bob activates Bob's "Test Zealot"
    And the stack resolves
    Then Alice can activate Alice's "Test Zealot"
    And Bob cannot activate Bob's "Test Zealot" because of restriction

  @cr:305.2
  Scenario Outline: Only its controller plays a second land
    Given the card:
      """
      CARD Test Charter
      COST 1
      TYPE Enchantment
      STATIC
        renew-exhaust you
        extra-lands you, count: 1
        may-play you, in(exile)
        spend-as you, white, red
      END
      """
    And Alice has played 1 land this turn
    And <owner> controls "Test Charter"
    And Alice has "Forest" in hand
    Then Alice <may> play "Forest"

    Examples:
      | owner | may    |
      | Alice | can    |
      | Bob   | cannot |

  Scenario: Only its controller casts a card from exile
    Given the card:
      """
      CARD Test Charter
      COST 1
      TYPE Enchantment
      STATIC
        renew-exhaust you
        extra-lands you, count: 1
        may-play you, in(exile)
        spend-as you, white, red
      END
      """
    And Alice controls "Test Charter", "Mountain"
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in exile
    Then Alice can cast "Lightning Bolt"
    And Bob cannot cast "Lightning Bolt" in exile

  Scenario: Only its controller spends mana as another color
    Given the card:
      """
      CARD Test Charter
      COST 1
      TYPE Enchantment
      STATIC
        renew-exhaust you
        extra-lands you, count: 1
        may-play you, in(exile)
        spend-as you, white, red
      END
      """
    And Alice controls "Test Charter", "Plains"
    And Bob controls "Plains"
    And Alice has "Lightning Bolt" in hand
    And Bob has "Lightning Bolt" in hand
    Then Alice can cast Alice's "Lightning Bolt"
    And Bob cannot cast Bob's "Lightning Bolt" because of cost

  @cr:109.5
  Scenario: The permission changes hands with its source
    Given the card:
      """
      CARD Test Zealot
      COST 1
      TYPE Creature
      SUB Human
      PT 1/1
      ACTIVATED {0}, exhaust
        gain-life you, 1
      END

      CARD Test Charter
      COST 1
      TYPE Enchantment
      STATIC
        renew-exhaust you
        extra-lands you, count: 1
        may-play you, in(exile)
        spend-as you, white, red
      END
      """
    And Alice controls "Test Charter", "Test Zealot"
    And Bob controls "Test Zealot", 5 "Mountain"
    And Bob has "Word of Seizing" in hand
    When Alice activates Alice's "Test Zealot"
    And Bob activates Bob's "Test Zealot"
    And Bob casts "Word of Seizing" targeting "Test Charter"
    And the stack resolves
    Then Alice cannot activate Alice's "Test Zealot" because of restriction
    And Bob can activate Bob's "Test Zealot"
