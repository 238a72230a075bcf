Feature: Omniscience

  @answered @model-labelled @proves:omniscience
  Scenario: Alice cannot cast Bob's Filler without paying its mana cost by Alice's precombat main phase
    Given Alice controls "Omniscience"
    And Alice has "Angel's Mercy" in hand
    Then Alice can cast "Angel's Mercy" without paying its mana cost
    And Bob cannot cast Alice's "Angel's Mercy" without paying its mana cost
    When the game advances to Alice's precombat main phase
    Then Alice cannot cast Bob's "Filler" without paying its mana cost
