Feature: Midnight Oil

  @proves:midnight-oil
  Scenario: It starts with seven hours, and each of its controller's draw steps trades two for a card
    Given Alice controls 4 "Swamp"
    And Alice has "Midnight Oil" in hand
    And Alice has "Forest" in hand
    When Alice casts "Midnight Oil"
    And the stack resolves
    And Alice plays "Forest"
    And the game advances to Alice's upkeep
    Then the stack is empty
    And "Midnight Oil" has 7 hour counters
    And "Forest" has no hour counters
    And Alice has 0 cards in hand
    And Bob has 1 card in hand
    When the game advances to Alice's draw step
    And the stack resolves
    Then "Midnight Oil" has 5 hour counters
    And Alice has 2 cards in hand
    And Bob has 1 card in hand

  @proves:midnight-oil @ruling
  Scenario: The last hour is removed alone, and the extra card keeps coming after that
    Given it is Alice's upkeep
    And Alice controls "Midnight Oil"
    And "Midnight Oil" has 1 hour counter
    And "Midnight Oil" has 2 corpse counters
    When the game advances to Alice's precombat main phase
    Then "Midnight Oil" has no hour counters
    And "Midnight Oil" has 2 corpse counters
    And Alice has 2 cards in hand
    When the game advances to Alice's draw step
    And the stack resolves
    Then Alice has 2 cards in hand
    And Alice has 2 cards in graveyard
    And Alice has 18 life

  @proves:midnight-oil @ruling @cr:514.3a
  Scenario: The hand is cut to the number of hours in cleanup, and each discard costs 1 life there
    Given Alice controls "Midnight Oil"
    And "Midnight Oil" has 3 hour counters
    And "Midnight Oil" has 1 corpse counter
    And Alice has 5 cards in hand
    When the game advances to Alice's end step
    Then Alice has 5 cards in hand
    When Alice passes priority
    And Bob passes priority
    Then the stack is "Midnight Oil", "Midnight Oil"
    And Alice has priority
    And it is turn 3
    When the turn ends
    Then Alice has 3 cards in hand
    And Alice has 18 life
    And Bob has 20 life

  @proves:midnight-oil
  Scenario: The opponent keeps his hand size and discards for free
    Given it is Bob's precombat main phase
    And Alice controls "Midnight Oil"
    And "Midnight Oil" has 1 hour counter
    And Bob has 8 cards in hand
    When the turn ends
    Then Bob has 7 cards in hand
    And Alice has 20 life
    And Bob has 20 life

  @proves:midnight-oil
  Scenario: A discard paid as a cost loses life too
    Given Alice controls "Midnight Oil", 2 "Mountain"
    And Alice has "Cathartic Reunion", 2 "Filler" in hand
    When Alice casts "Cathartic Reunion"
    And the stack resolves
    Then Alice has 18 life
    And Bob has 20 life

  @proves:midnight-oil @ruling @cr:613.11
  Scenario: It overrides an older Library of Leng
    Given Alice controls "Library of Leng", "Midnight Oil"
    And "Midnight Oil" has 3 hour counters
    And Alice has 4 cards in hand
    When the turn ends
    Then Alice has 3 cards in hand

  @proves:midnight-oil @ruling @cr:613.11
  Scenario: A newer Library of Leng overrides it
    Given Alice controls "Midnight Oil", "Library of Leng"
    And "Midnight Oil" has 3 hour counters
    And Alice has 9 cards in hand
    When the turn ends
    Then Alice has 9 cards in hand

  @proves:midnight-oil
  Scenario: With the enchantment gone in response, the extra card is still drawn
    Given it is Alice's upkeep
    And Alice controls "Midnight Oil"
    And "Midnight Oil" has 7 hour counters
    And Bob controls 2 "Plains"
    And Bob has "Disenchant" in hand
    When the game advances to Alice's draw step
    And Bob casts "Disenchant" targeting "Midnight Oil"
    And the stack resolves
    Then Alice has 2 cards in hand
    And Alice has "Midnight Oil" in graveyard

  @proves:midnight-oil @cr:614.1c
  Scenario: It enters with its counters, and no trigger is needed for that
    Given Alice has "Midnight Oil" in hand
    And Alice has {B}{B}{B}{B} in her mana pool
    When Alice casts "Midnight Oil"
    And the top of the stack resolves
    Then the stack is empty
    And "Midnight Oil" has 7 hour counters
