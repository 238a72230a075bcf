Feature: Bomat Courier

  @proves:bomat-courier
  Scenario: Its attack exiles your top card, which nobody may see
    Given Alice controls "Bomat Courier", "Grizzly Bears"
    And "Bomat Courier" is summoning sick
    And Alice has "Terror", "Island" on top of her library
    Then "Bomat Courier" has haste
    When Alice attacks with "Bomat Courier", "Grizzly Bears"
    And the stack resolves
    Then Alice has "Terror" in exile
    And Alice has 1 card in exile
    And Bob has 0 cards in exile
    And Alice cannot see "Terror"
    And Bob cannot see "Terror"
    And it is Alice's declare attackers step

  @proves:bomat-courier
  Scenario: It trades your hand for the cards of all its attacks
    Given Alice controls "Bomat Courier", "Mountain"
    And Alice has "Terror", "Island", "Swamp" on top of her library
    And Alice has "Forest" in hand
    And Alice has "Plains" in exile
    When Alice attacks with "Bomat Courier"
    And the turn ends
    And the game advances to Alice's precombat main phase
    And Alice attacks with "Bomat Courier"
    And the stack resolves
    Then Alice can activate "Bomat Courier"
    When Alice activates "Bomat Courier"
    And the stack resolves
    Then Alice has "Terror", "Swamp" in hand
    And Alice has 2 cards in hand
    And Alice has "Forest", "Island", "Bomat Courier" in graveyard
    And "Mountain" is tapped
    And Alice has "Plains" in exile

  @proves:bomat-courier @ruling
  Scenario: Each Courier has its own cards, and an empty hand can be discarded
    Given Alice controls "Bomat Courier" as "first", "Bomat Courier" as "second", "Mountain"
    And Alice has "Terror", "Island", "Swamp" on top of her library
    When Alice attacks with "first"
    And the turn ends
    And the game advances to Alice's precombat main phase
    And Alice plays "Island"
    And Alice attacks with "second"
    And the stack resolves
    And Alice activates "second"
    And the stack resolves
    Then Alice has "Swamp" in hand
    And Alice has 1 card in hand
    And Alice has "Terror" in exile

  @proves:bomat-courier @ruling @cr:400.7
  Scenario: A Courier that left and came back has lost its cards
    Given Alice controls "Bomat Courier", "Plains", "Mountain"
    And Alice has "Terror" on top of her library
    And Alice has "Cloudshift" in hand
    When Alice attacks with "Bomat Courier"
    And the stack resolves
    And Alice casts "Cloudshift" targeting "Bomat Courier"
    And the stack resolves
    And Alice activates "Bomat Courier"
    And the stack resolves
    Then Alice has 0 cards in hand
    And Alice has "Terror" in exile
    And Alice cannot see "Terror"

  @proves:bomat-courier
  Scenario: A thief who sacrifices it sends the cards to their owner
    Given Alice controls "Bomat Courier"
    And Alice has "Terror" on top of her library
    And Bob controls 4 "Mountain"
    And Bob has "Hijack", "Forest" in hand
    When Alice attacks with "Bomat Courier"
    And the game advances to Bob's precombat main phase
    And Bob casts "Hijack" targeting "Bomat Courier"
    And the stack resolves
    And Bob activates "Bomat Courier"
    And the stack resolves
    Then Alice has "Terror" in hand
    And Bob has 0 cards in hand
    And Alice has "Bomat Courier" in graveyard

  @proves:bomat-courier
  Scenario: Sacrificed in response to its trigger, it leaves that card in exile
    Given Alice controls "Bomat Courier", "Mountain"
    And Alice has "Terror" on top of her library
    When Alice attacks with "Bomat Courier"
    And Alice activates "Bomat Courier"
    And the stack resolves
    Then Alice has 0 cards in hand
    And Alice has "Terror" in exile

  @proves:bomat-courier @cr:602.2b
  Scenario: The hand and the Courier are gone before anyone can respond
    Given Alice controls "Bomat Courier", "Mountain"
    And Alice has "Forest" in hand
    When Alice activates "Bomat Courier"
    Then Alice has "Bomat Courier", "Forest" in graveyard
    And the stack is "Bomat Courier"
