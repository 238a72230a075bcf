Feature: Darksteel Monolith

  @proves:darksteel-monolith
  Scenario: A spell from the library isn't free
    Given Alice controls "Darksteel Monolith", "Mystic Forge"
    And Alice has "Obsianus Golem" on top of her library
    Then Alice cannot cast "Obsianus Golem" in library because of cost

  @proves:darksteel-monolith
  Scenario: A spell from another player's hand isn't free
    Given the card:
      """
      CARD Test Spyglass
      COST 0
      TYPE Artifact
      STATIC
        may-look you, in(hand, of: opponent)
      STATIC
        may-play you, in(hand, of: opponent)
      END
      """
    And Alice controls "Darksteel Monolith", "Test Spyglass"
    And Bob has "Obsianus Golem" in hand
    Then Alice cannot cast Bob's "Obsianus Golem" because of cost

  @proves:darksteel-monolith
  Scenario: An opponent who casts its controller's card must pay
    Given the card:
      """
      CARD Test Spyglass
      COST 0
      TYPE Artifact
      STATIC
        may-look you, in(hand, of: opponent)
      STATIC
        may-play you, in(hand, of: opponent)
      END
      """
    And it is Bob's precombat main phase
    And Alice controls "Darksteel Monolith"
    And Alice has "Obsianus Golem" in hand
    And Bob controls "Test Spyglass"
    Then Bob cannot cast Alice's "Obsianus Golem" because of cost
