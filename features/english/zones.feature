Feature: Libraries, graveyards, hands and exile

  Scenario: A card goes third from the top
    Given the card:
      """
      CARD Test Burial
      COST 0
      TYPE Instant
      ORACLE Put target creature into its owner's library third from the top.
      END
      """
    And Alice has "Test Burial" in hand
    And Bob controls "Hill Giant"
    And Bob's library is "Forest", "Swamp", "Island"
    When Alice casts "Test Burial" targeting "Hill Giant"
    And the stack resolves
    Then Bob's library is "Forest", "Swamp", "Hill Giant", "Island"

  Scenario: In a library that is too small it goes on the bottom
    Given the card:
      """
      CARD Test Burial
      COST 0
      TYPE Instant
      ORACLE Put target creature into its owner's library fifth from the top.
      END
      """
    And Alice has "Test Burial" in hand
    And Bob controls "Hill Giant"
    And Bob's library is "Forest"
    When Alice casts "Test Burial" targeting "Hill Giant"
    And the stack resolves
    Then Bob's library is "Forest", "Hill Giant"

  Scenario: Cards are exiled until two of a kind are
    Given the card:
      """
      CARD Test Delve
      COST 0
      TYPE Sorcery
      ORACLE Each player exiles cards from the top of their library until they exile two land cards.
      END
      """
    And Alice has "Test Delve" in hand
    And Alice's library is "Forest", "Terror", "Swamp", "Island"
    And Bob's library is "Plains", "Mountain", "Hill Giant"
    When Alice casts "Test Delve"
    And the stack resolves
    Then Alice's library is "Island"
    And Bob's library is "Hill Giant"

  Scenario: Only what was put there from the battlefield this turn comes back
    Given the card:
      """
      CARD Test Dawn
      COST 0
      TYPE Instant
      ORACLE Return to your hand all creature cards in your graveyard that were put there from the battlefield this turn.
      END
      """
    And the card:
      """
      CARD Test Ruin
      COST 0
      TYPE Instant
      ORACLE Destroy all creatures. Mill a card.
      END
      """
    And Alice has "Test Dawn", "Test Ruin" in hand
    And Alice controls "Hill Giant"
    And Alice has "Llanowar Elves" in her graveyard
    And Alice's library is "Grizzly Bears"
    When Alice casts "Test Ruin"
    And the stack resolves
    And Alice casts "Test Dawn"
    And the stack resolves
    Then Alice has "Hill Giant" in hand
    And Alice has 1 card in hand

  Scenario: Entering from a graveyard is told from entering from a hand
    Given the card:
      """
      CARD Test Watcher
      COST 0
      TYPE Enchantment
      ORACLE Whenever a creature enters from your graveyard, you gain 3 life.
      END
      """
    And the card:
      """
      CARD Test Call
      COST 0
      TYPE Instant
      ORACLE Put all creature cards from your hand and graveyard onto the battlefield.
      END
      """
    And Alice controls "Test Watcher"
    And Alice has "Test Call", "Hill Giant" in hand
    And Alice has "Grizzly Bears" in her graveyard
    When Alice casts "Test Call"
    And the stack resolves
    Then Alice has 23 life

  Scenario: Milling is told from surveilling, and shuffling is seen
    Given the card:
      """
      CARD Test Watcher
      COST 0
      TYPE Enchantment
      ORACLE Whenever a player mills a nonland card, you gain 3 life.
      ORACLE Whenever you shuffle your library, you gain 1 life.
      END
      """
    And the card:
      """
      CARD Test Churn
      COST 0
      TYPE Instant
      ORACLE Mill two cards. Put the top card of your library into your graveyard. Shuffle your library.
      END
      """
    And Alice controls "Test Watcher"
    And Alice has "Test Churn" in hand
    And Alice's library is "Forest", "Terror", "Hill Giant"
    And Alice will answer "order-triggers" with "Test Watcher", "Test Watcher"
    When Alice casts "Test Churn"
    And the stack resolves
    Then Alice has 24 life

  Scenario: A discard that an opponent causes is told from one's own
    Given the card:
      """
      CARD Test Ox
      COST 0
      TYPE Creature
      PT 2/2
      ORACLE If a spell or ability an opponent controls causes you to discard this card, put it onto the battlefield instead of putting it into your graveyard.
      END
      """
    And the card:
      """
      CARD Test Rot
      COST 0
      TYPE Instant
      ORACLE Each player discards their hand.
      END
      """
    And Alice has "Test Rot", "Test Ox" in hand
    And Bob has "Test Ox" in hand
    When Alice casts "Test Rot"
    And the stack resolves
    Then Bob controls 1 creature
    And Alice controls no creatures

  Scenario: A countered spell goes to the bottom of the library
    Given the card:
      """
      CARD Test Denial
      COST 0
      TYPE Instant
      ORACLE Counter target spell. If that spell is countered this way, put it on the bottom of its owner's library instead of into that player's graveyard.
      END
      """
    And Alice has "Test Denial", "Lightning Bolt" in hand
    And Alice controls "Mountain"
    And Alice's library is "Forest"
    When Alice casts "Lightning Bolt" targeting Bob
    And Alice casts "Test Denial" targeting "Lightning Bolt"
    And the stack resolves
    Then Alice's library is "Forest", "Lightning Bolt"

  Scenario: A maximum hand size is reduced
    Given the card:
      """
      CARD Test Cramp
      COST 0
      TYPE Enchantment
      ORACLE Your maximum hand size is reduced by five.
      END
      """
    And Alice controls "Test Cramp"
    And Alice has 3 "Forest" in hand
    And Alice will answer "discard" with "Forest"
    When the turn ends
    Then Alice has 2 cards in hand

  Scenario: The top cards of a library are exiled as a cost, unseen until then
    Given the card:
      """
      CARD Test Furnace
      COST 0
      TYPE Artifact
      ORACLE Exile the top two cards of your library: You gain 1 life.
      END
      """
    And Alice controls "Test Furnace"
    And Alice's library is "Forest", "Swamp", "Island"
    When Alice activates "Test Furnace"
    Then Alice's library is "Island"
    And Alice was never asked "cost"
    And Alice cannot activate "Test Furnace" because of cost

  Scenario: The top creature card of a graveyard may lie under other cards
    Given the card:
      """
      CARD Test Lift
      COST 0
      TYPE Sorcery
      ORACLE Return the top creature card of your graveyard to your hand.
      END
      """
    And Alice has "Test Lift" in hand
    And Alice has "Forest", "Hill Giant", "Grizzly Bears" on top of her graveyard
    When Alice casts "Test Lift"
    And the stack resolves
    Then Alice has "Hill Giant" in hand
