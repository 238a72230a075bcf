Feature: Faults that random blocks have found

  Scenario: A special action that taps a permanent is no longer offered once another player has tapped it
    Given the card:
      """
      CARD Village Pump
      COST 1
      TYPE Artifact
      STATIC
        special-action player, {T}
          gain-life you, 1
      END
      """
    And Bob controls "Village Pump"
    When Alice takes the special action of "Village Pump"
    Then Alice has 21 life
    And Alice cannot take the special action of "Village Pump"
    And the game's invariants hold

  Scenario: Control that goes to the first of several players follows the turn
    Given the card:
      """
      CARD Wandering Idol
      COST 1
      TYPE Artifact
      STATIC
        affect this, controller(player)
      END
      """
    And Alice controls "Wandering Idol"
    When the game advances to Bob's upkeep
    Then Bob controls "Wandering Idol"

  Scenario: A spell is on the stack, and no longer in the hand, when its own restriction is judged
    Given the card:
      """
      CARD Last Word
      COST 0
      TYPE Instant
      SPELL only-if: exists(spell) & count(in(hand, of: you)) = 0
        gain-life you, 1
      END
      """
    And Alice has "Last Word" in hand
    When Alice casts "Last Word"
    And the stack resolves
    Then Alice has 21 life
    And the game's invariants hold

  Scenario: A cost that a card raises from the hand is not raised for that card
    Given the card:
      """
      CARD Hoarded Toll
      COST 0
      TYPE Artifact
      STATIC from: hand
        costs-more spell, 1
      END
      """
    And Alice has "Hoarded Toll" in hand
    When Alice casts "Hoarded Toll"
    And the stack resolves
    Then Alice controls "Hoarded Toll"
    And the game's invariants hold

  Scenario: A state trigger sees a permanent spell's resolution and its entering as one change
    Given the card:
      """
      CARD Watchful Statue
      COST 1
      TYPE Artifact
      TRIGGERED state(resolving(creature) & counters(this) = 0)
        put-counters 1, charge, this
      END
      """
    And Alice controls "Watchful Statue", "Forest"
    And Alice has "Llanowar Elves" in hand
    When Alice casts "Llanowar Elves"
    And the stack resolves
    Then "Watchful Statue" has 1 charge counter
    And the game's invariants hold

  Scenario: A permanent spell that forbids its own entering goes to the graveyard
    Given the card:
      """
      CARD Shy Golem
      COST 0
      TYPE Artifact
      STATIC
        cant enters(this)
      END
      """
    And Alice has "Shy Golem" in hand
    When Alice casts "Shy Golem"
    And the stack resolves
    Then Alice has "Shy Golem" in graveyard
    And the game's invariants hold

  Scenario: A permission to spend mana that works from the hand serves the other cards there
    Given the card:
      """
      CARD Pocket Prism
      COST 1
      TYPE Enchantment
      STATIC from: hand
        spend-as you, green, white
      END
      """
    And Alice controls "Forest"
    And Alice has "Pocket Prism", "Savannah Lions" in hand
    When Alice casts "Savannah Lions"
    And the stack resolves
    Then Alice controls "Savannah Lions"
    And the game's invariants hold

  @cr:601.2a @cr:601.2c
  Scenario: A spell is on the stack when its targets are described
    Given the card:
      """
      CARD Like Calls Like
      COST G
      TYPE Sorcery
      SPELL
        target $kin, creature & shares-color(spell)
        tap $kin
      END
      """
    And Alice controls "Forest", "Grizzly Bears"
    And Alice has "Like Calls Like" in hand
    Then Alice can cast "Like Calls Like"

  Scenario: The number of a special action doesn't tell of those in another player's hand
    Given Alice controls 2 "Forest"
    And Alice has "Channel" in hand
    And Bob has "Djinn of Fool's Fall" in hand
    When Alice casts "Channel"
    And the stack resolves
    Then the game's invariants hold

  @cr:704.5j @cr:101.2
  Scenario: Two legends that can't die both stay, and the game goes on
    Given the card:
      """
      CARD Test Immortality
      COST 0
      TYPE Artifact
      STATIC
        cant dies(creature)
      END
      """
    And Alice controls "Test Immortality", "Isamaru, Hound of Konda", "Plains"
    And Alice has "Isamaru, Hound of Konda" in hand
    When Alice casts "Isamaru, Hound of Konda"
    And the stack resolves
    Then Alice controls 2 creatures

  @cr:601.2h
  Scenario: A land that must be returned untapped can't also be tapped for the cost's mana
    Given the card:
      """
      CARD Test Ferry
      COST 0
      TYPE Artifact
      ACTIVATED [{1}, return(untapped & land)]
        gain-life you, 1
      END
      """
    And Alice controls "Test Ferry", "Forest"
    And Bob controls "Test Ferry", 2 "Forest"
    Then Alice cannot activate "Test Ferry" because of cost
    When Alice passes priority
    Then Bob can activate "Test Ferry"

  Scenario: An effect that reads what a permanent was as a spell stays up to date
    Given the card:
      """
      CARD Test Echo
      COST 0
      TYPE Creature
      PT 1/*
      DEFINES
        base-pt 1, 1 + mana-spent(former(creature))
      END
      """
    And Alice controls "Test Echo", 2 "Forest"
    And Alice has "Grizzly Bears" in hand
    When Alice casts "Grizzly Bears"
    And the stack resolves
    And the game advances to Alice's end step
    Then the game's invariants hold
    When the game advances to Bob's draw step
    Then the game's invariants hold

  Scenario: An ability that costs less for each target is offered at that price
    Given the card:
      """
      CARD Test Sling
      COST 0
      TYPE Artifact
      SUB Equipment
      KEYWORD equip({2}, prices: costs-less(this-ability, target-count))
      END
      """
    And Alice controls "Test Sling", "Forest", "Grizzly Bears"
    When Alice uses equip of "Test Sling" targeting "Grizzly Bears"
    And the stack resolves
    Then "Test Sling" is attached to "Grizzly Bears"

  Scenario: Damage is judged again when a creature stops being measured by its power
    Given the card:
      """
      CARD Test Brawler
      COST 0
      TYPE Creature
      PT 3/1
      STATIC
        lethal-by-power blocked
      END
      """
    And Alice controls "Test Brawler"
    And Bob controls "Llanowar Elves"
    When Alice attacks with "Test Brawler"
    And Bob blocks "Test Brawler" with "Llanowar Elves"
    And the game advances to Alice's postcombat main phase
    Then Alice has "Test Brawler" in graveyard

  @cr:400.7
  Scenario: A card that has lost its abilities in a hand has them again as a spell
    Given the card:
      """
      CARD Test Hush
      COST 0
      TYPE Artifact
      ACTIVATED {0}
        lasting forever
          affect in(hand)
            lose-all-abilities
      END
      """
    And Alice controls "Test Hush", "Mycosynth Lattice", 3 "Island"
    And Alice has "Mulldrifter" in hand
    When Alice activates "Test Hush"
    And the stack resolves
    Then Alice can cast "Mulldrifter" using evoke
