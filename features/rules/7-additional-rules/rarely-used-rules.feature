Feature: Rules that few cards use

  @cr:118.7c
  Scenario: A colored reduction past its color comes off the generic part
    Given the card:
      """
      CARD Test Discount
      COST 0
      TYPE Enchantment
      ORACLE Creature spells you cast cost {G}{G} less to cast.
      END
      """
    And Alice controls "Test Discount"
    And Alice has "Grizzly Bears" in hand
    When Alice casts "Grizzly Bears"
    And the stack resolves
    Then Alice controls "Grizzly Bears"

  @cr:118.7d
  Scenario: A colorless reduction past its symbols comes off the generic part
    Given the card:
      """
      CARD Test Discount
      COST 0
      TYPE Enchantment
      ORACLE Creature spells you cast cost {C}{C} less to cast.
      END
      """
    And Alice controls "Test Discount"
    And Alice controls "Wastes"
    And Alice has "Matter Reshaper" in hand
    When Alice casts "Matter Reshaper"
    And the stack resolves
    Then Alice controls "Matter Reshaper"

  @cr:118.7f
  Scenario: An offering's Phyrexian symbol takes off mana of its color
    Given the card:
      """
      CARD Test Patron
      COST 1W
      TYPE Creature
      PT 1/1
      KEYWORD offering(Phyrexian)
      END
      CARD Test Gift
      COST {W/P}
      TYPE Creature
      SUB Phyrexian
      PT 1/1
      END
      """
    And Alice controls "Test Gift"
    And Alice controls "Wastes"
    And Alice has "Test Patron" in hand
    When Alice casts "Test Patron" using offering
    And the stack resolves
    Then Alice controls "Test Patron"

  @cr:118.7g
  Scenario: An offering's snow symbol takes off generic mana
    Given the card:
      """
      CARD Test Patron
      COST 1W
      TYPE Creature
      PT 1/1
      KEYWORD offering(Golem)
      END
      """
    And Alice controls "Icehide Golem"
    And Alice controls "Plains"
    And Alice has "Test Patron" in hand
    When Alice casts "Test Patron" using offering
    And the stack resolves
    Then Alice controls "Test Patron"

  @cr:118.7e
  Scenario: An offering's hybrid symbol takes off the half that helps
    Given the card:
      """
      CARD Test Patron
      COST 1W
      TYPE Creature
      PT 1/1
      KEYWORD offering(Kithkin)
      END
      """
    And Alice controls "Figure of Destiny"
    And Alice controls "Wastes"
    And Alice has "Test Patron" in hand
    When Alice casts "Test Patron" using offering
    And the stack resolves
    Then Alice controls "Test Patron"

  @cr:700.8
  Scenario: A party has room for one of each of four types
    Given Alice controls "Soul Warden", "Soul's Attendant", "Prodigal Sorcerer", "Grizzly Bears"
    And Alice has "Shatterskull Minotaur" in hand
    And Alice controls "Wastes", 2 "Mountain"
    Then Alice cannot cast "Shatterskull Minotaur" because of cost

  @cr:401.3
  Scenario: Everyone sees how many cards a library has, and none of them
    Given Bob has "Grizzly Bears" on top of his library
    Then Bob has 21 cards in library
    And Alice cannot see "Grizzly Bears"
    And Bob cannot see "Grizzly Bears"

  @cr:702.143e
  Scenario: Each foretold card has its own cost and its own turn
    Given Alice has "Demon Bolt", "Behold the Multiverse" in hand
    And Bob controls "Hill Giant"
    And Alice controls 3 "Wastes", "Island", "Mountain"
    When Alice uses foretell of "Demon Bolt"
    And the game advances to Alice's upkeep
    And Alice uses foretell of "Behold the Multiverse"
    Then Alice can cast "Demon Bolt"
    And Alice cannot cast "Behold the Multiverse" in exile because of restriction

  @cr:701.38d
  Scenario: An extra vote is cast with the player's own
    Given Alice controls "Brago's Representative"
    And Alice controls 3 "Wastes", "Island"
    And Alice has "Plea for Power" in hand
    And Alice will answer "mode" with 1
    And Alice will answer "mode" with 1
    And Bob will answer "mode" with 2
    When Alice casts "Plea for Power"
    And the stack resolves
    And the turn ends
    Then it is Alice's upkeep

  @cr:500.12
  Scenario: Nobody gets priority between steps, so an untap trigger waits for the upkeep
    Given it is the start of Alice's turn
    And Alice controls tapped "Oreskos Sun Guide"
    Then it is Alice's upkeep
    And the stack is "Oreskos Sun Guide"

  @cr:607.2f
  Scenario: A word that is chosen as a permanent enters picks its later ability
    Given Alice controls 3 "Wastes", 2 "Swamp"
    And Alice has "Palace Siege" in hand
    And Alice will answer "mode" with 2
    When Alice casts "Palace Siege"
    And the stack resolves
    And the game advances to Alice's upkeep
    And the stack resolves
    Then Bob has 18 life
    And Alice has 22 life
