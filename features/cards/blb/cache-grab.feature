Feature: Cache Grab

  @proves:cache-grab
  Scenario: A Squirrel that never reaches the hand makes no Food
    Given the card:
      """
      CARD Sealed Tomb
      COST 0
      TYPE Artifact
      STATIC
        reroute moves(card, from: graveyard, to: hand), exile
      END
      """
    And Alice controls 2 "Forest", "Sealed Tomb"
    And Alice has "Cache Grab" in hand
    And Alice has "Squirrel Sovereign" on top of her library
    When Alice casts "Cache Grab"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has "Squirrel Sovereign" in exile
    And Alice controls no "Food Token"
