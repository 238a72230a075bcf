Feature: Modes and keyword actions

  @cr:700.2 @cr:700.2a
  Scenario: Only the chosen mode happens, and a mode with no target cannot be chosen
    Given Bob controls "Air Elemental"
    And Alice controls "Mountain"
    And Alice has "Red Elemental Blast" in hand
    Then Alice cannot cast "Red Elemental Blast" choosing mode 1
    When Alice casts "Red Elemental Blast" choosing mode 2 targeting "Air Elemental"
    And the stack resolves
    Then Bob has "Air Elemental" in graveyard

  @cr:700.2d
  Scenario: A mode cannot be chosen twice
    Given Alice controls 3 "Plains", "Island"
    And Alice has "Ojutai's Command" in hand
    Then Alice cannot cast "Ojutai's Command" choosing modes 2 and 2
    When Alice casts "Ojutai's Command" choosing modes 2 and 4
    And the stack resolves
    Then Alice has 24 life
    And Alice has 1 card in hand

  @cr:700.2f
  Scenario: A new target must suit the mode that was chosen
    Given Bob controls "Grizzly Bears", 2 "Island"
    And Alice controls "Plains"
    And Alice has "Healing Salve" in hand
    And Bob has "Redirect" in hand
    When Alice casts "Healing Salve" choosing mode 1 targeting Alice
    And Bob casts "Redirect" targeting "Healing Salve"
    And the stack resolves
    And Bob answers "may" with yes
    Then Bob cannot answer "target" with "Grizzly Bears"
    When Bob answers "target" with Bob
    Then Bob has 23 life
    And Alice has 20 life

  @cr:700.2g
  Scenario: A copy has the original's modes
    Given Alice controls 3 "Plains", "Island"
    And Alice has "Ojutai's Command" in hand
    And Bob controls 2 "Mountain"
    And Bob has "Fork" in hand
    When Alice casts "Ojutai's Command" choosing modes 2 and 4
    And Bob casts "Fork" targeting "Ojutai's Command"
    And the stack resolves
    Then Bob has 24 life
    And Bob has 1 card in hand
    And Bob was never asked "mode"

  @cr:700.4
  Scenario: Dying means the graveyard, from the battlefield
    Given Alice controls "Moonlit Wake", "Grizzly Bears", "Hill Giant", "Plains", "Swamp"
    And Alice has "Llanowar Elves" in hand
    And Alice has "Swords to Plowshares", "One with Nothing" in hand
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Alice casts "Swords to Plowshares" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "One with Nothing"
    And the stack resolves
    Then Alice has 22 life
    When Bob casts "Lightning Bolt" targeting "Hill Giant"
    And the stack resolves
    Then Alice has 23 life

  @cr:700.7
  Scenario: An ability finds its own permanent after that has stopped being a creature
    Given Alice controls "Sledding Otter-Penguin", 3 "Plains"
    And Bob controls "Plains"
    And Bob has "Swift Reconfiguration" in hand
    When Alice activates "Sledding Otter-Penguin"
    And Bob casts "Swift Reconfiguration" targeting "Sledding Otter-Penguin"
    And the stack resolves
    Then "Sledding Otter-Penguin" has 1 +1/+1 counter

  @cr:701.3 @cr:701.3a @cr:701.3b
  Scenario: An Aura told to move where it cannot be stays put
    Given the card:
      """
      CARD Test Shift
      COST 0
      TYPE Instant
      SPELL
        target $what, permanent
        target $to, permanent
        attach $what, $to
      END
      """
    And Alice controls "Grizzly Bears", "Forest", "Holy Strength"
    And "Holy Strength" is attached to "Grizzly Bears"
    And Alice has "Test Shift" in hand
    When Alice casts "Test Shift" targeting "Holy Strength", "Forest"
    And the stack resolves
    Then "Holy Strength" is attached to "Grizzly Bears"

  @cr:701.3b
  Scenario: What is neither Aura nor Equipment does not become attached
    Given the card:
      """
      CARD Test Shift
      COST 0
      TYPE Instant
      SPELL
        target $what, permanent
        target $to, permanent
        attach $what, $to
      END
      """
    And Alice controls "Grizzly Bears", "Sol Ring"
    And Alice has "Test Shift" in hand
    When Alice casts "Test Shift" targeting "Sol Ring", "Grizzly Bears"
    And the stack resolves
    Then "Sol Ring" is not attached

  @cr:701.6 @cr:701.6a @cr:701.6b
  Scenario: A countered spell's costs stay paid
    Given Alice controls "Grizzly Bears", 2 "Mountain"
    And Alice has "Fling" in hand
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    When Alice casts "Fling" targeting Bob
    And Bob casts "Counterspell" targeting "Fling"
    And the stack resolves
    Then Bob has 20 life
    And Alice has "Grizzly Bears", "Fling" in graveyard
    And Alice controls 2 tapped "Mountain"

  @cr:701.6a @cr:701.6b
  Scenario: A countered ability does nothing, and its source stays tapped
    Given Alice controls "Prodigal Sorcerer"
    And Bob controls "Island"
    And Bob has "Stifle" in hand
    When Alice activates "Prodigal Sorcerer" targeting Bob
    And Bob casts "Stifle" targeting "Prodigal Sorcerer"
    And the stack resolves
    Then Bob has 20 life
    And "Prodigal Sorcerer" is tapped

  @cr:701.7 @cr:701.7a
  Scenario: A token arrives as described
    Given Alice controls 5 "Mountain"
    And Alice has "Goblin Scouts" in hand
    When Alice casts "Goblin Scouts"
    And the stack resolves
    Then Alice controls 3 "Goblin Scout"
    And "Goblin Scout" is a token
    And "Goblin Scout" is 1/1
    And "Goblin Scout" is red
    And "Goblin Scout" has mountainwalk

  @cr:701.7b
  Scenario: An entry effect sees a token as continuous effects will make it
    Given the card:
      """
      CARD Test Breeder
      COST 0
      TYPE Enchantment
      STATIC
        as-enters creature & black
          tap that-object
      END
      """
    And Alice controls "Test Breeder", "Darkest Hour", "Forest"
    And Alice has "Sprout" in hand
    When Alice casts "Sprout"
    And the stack resolves
    Then "Saproling" is tapped

  @cr:701.8 @cr:701.8a
  Scenario: A destroyed permanent goes to its owner's graveyard
    Given Alice controls "Grizzly Bears", 2 "Swamp"
    And "Grizzly Bears" is owned by Bob
    And Alice has "Terror" in hand
    When Alice casts "Terror" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob has "Grizzly Bears" in graveyard

  @cr:701.8b
  Scenario: Lethal damage destroys, while no toughness and sacrifice do not
    Given the card:
      """
      CARD Test Wreck Watch
      COST 0
      TYPE Enchantment
      TRIGGERED destroyed(creature)
        gain-life you, 1
      END
      """
    And Alice controls "Test Wreck Watch", "Grizzly Bears", "Swamp", 3 "Mountain"
    And Bob controls "Hill Giant", "Llanowar Elves"
    And Alice has "Weakness", "Fling", "Lightning Bolt" in hand
    When Alice casts "Weakness" targeting "Llanowar Elves"
    And the stack resolves
    And Alice casts "Fling" targeting Bob
    And the stack resolves
    Then Alice has 20 life
    When Alice casts "Lightning Bolt" targeting "Hill Giant"
    And the stack resolves
    Then Alice has 21 life

  @cr:701.9 @cr:701.9a @cr:701.9b
  Scenario: The player who discards picks the card
    Given Alice controls "Disrupting Scepter", 3 "Swamp"
    And Bob has "Grizzly Bears", "Hill Giant" in hand
    When Alice activates "Disrupting Scepter" targeting Bob
    And the stack resolves
    And Bob answers "discard" with "Hill Giant"
    Then Bob has "Hill Giant" in graveyard
    And Bob has "Grizzly Bears" in hand

  @cr:611.2d @cr:613.4c
  Scenario: A bonus equal to power is fixed, and survives a new base size
    Given Alice controls "Hill Giant", 3 "Mountain", 2 "Plains"
    And Alice has "Rush of Blood", "Humble" in hand
    When Alice casts "Rush of Blood" targeting "Hill Giant"
    And the stack resolves
    Then "Hill Giant" is 6/3
    When Alice casts "Humble" targeting "Hill Giant"
    And the stack resolves
    Then "Hill Giant" is 3/1

  @cr:701.12a
  Scenario: Half an exchange does not happen
    Given Alice controls "Grizzly Bears", 5 "Island"
    And Bob controls "Hill Giant", "Island"
    And Alice has "Switcheroo" in hand
    And Bob has "Unsummon" in hand
    When Alice casts "Switcheroo" targeting "Grizzly Bears", "Hill Giant"
    And Bob casts "Unsummon" targeting "Hill Giant"
    And the stack resolves
    Then Alice controls "Grizzly Bears"

  @cr:701.12b
  Scenario: Two permanents change sides, unless they are on the same one
    Given Alice controls "Grizzly Bears", "Llanowar Elves", 10 "Island"
    And Bob controls "Hill Giant"
    And Alice has 2 "Switcheroo" in hand
    When Alice casts "Switcheroo" targeting "Grizzly Bears", "Llanowar Elves"
    And the stack resolves
    Then Alice controls "Grizzly Bears", "Llanowar Elves"
    When Alice casts "Switcheroo" targeting "Grizzly Bears", "Hill Giant"
    And the stack resolves
    Then Alice controls "Hill Giant"
    And Bob controls "Grizzly Bears"

  @cr:701.13 @cr:701.13a
  Scenario: Exile takes an object from any zone
    Given Bob controls "Grizzly Bears"
    And Bob has "Hill Giant" in graveyard
    And Alice controls "Plains", 2 "Plains"
    And Alice has "Swords to Plowshares", "Calamity's Wake" in hand
    When Alice casts "Swords to Plowshares" targeting "Grizzly Bears"
    And Alice casts "Calamity's Wake"
    And the stack resolves
    Then Bob has "Grizzly Bears", "Hill Giant" in exile

  @cr:701.14 @cr:701.14a @cr:701.14d
  Scenario: Fighters hurt each other at once, whatever stops or speeds combat damage
    Given Alice controls "White Knight", 5 "Mountain"
    And Bob controls "Grizzly Bears", "Forest"
    And Alice has "Clash of Titans" in hand
    And Bob has "Fog" in hand
    When Bob casts "Fog"
    And the stack resolves
    And Alice casts "Clash of Titans" targeting "White Knight", "Grizzly Bears"
    And the stack resolves
    Then Alice has "White Knight" in graveyard
    And Bob has "Grizzly Bears" in graveyard

  @cr:701.14b
  Scenario: There is no fight if one fighter is gone
    Given Alice controls "Grizzly Bears", 5 "Mountain"
    And Bob controls "Craw Wurm", "Island"
    And Alice has "Clash of Titans" in hand
    And Bob has "Unsummon" in hand
    When Alice casts "Clash of Titans" targeting "Grizzly Bears", "Craw Wurm"
    And Bob casts "Unsummon" targeting "Craw Wurm"
    And the stack resolves
    Then "Grizzly Bears" has no damage

  @cr:701.14c
  Scenario: A creature that fights itself takes twice its power
    Given the card:
      """
      CARD Test Brawl
      COST 0
      TYPE Instant
      SPELL
        target $a, creature
        target $b, creature
        fight $a, $b
      END
      """
    And Alice controls "Wishcoin Crab" as "crab"
    And Alice has "Test Brawl" in hand
    When Alice casts "Test Brawl" targeting "crab" then "crab"
    And the stack resolves
    Then "crab" has 4 damage

  @cr:701.17 @cr:701.17a
  Scenario: Milling takes cards from the top
    Given Alice has "Grizzly Bears", "Hill Giant", "Forest", "Mountain" on top of her library
    And Alice controls "Island"
    And Alice has "Dream Twist" in hand
    When Alice casts "Dream Twist" targeting Alice
    And the stack resolves
    Then Alice has "Grizzly Bears", "Hill Giant", "Forest" in graveyard
    And Alice has "Mountain" on top of her library

  @cr:701.17b
  Scenario: A short library is milled as far as it goes, with no loss
    Given Alice's library is "Grizzly Bears"
    And Alice controls "Island"
    And Alice has "Dream Twist" in hand
    When Alice casts "Dream Twist" targeting Alice
    And the stack resolves
    Then Alice has "Grizzly Bears" in graveyard
    And the game is not over

  @cr:701.17b
  Scenario: A player cannot choose to mill more than they have
    Given the card:
      """
      CARD Test Offer
      COST 0
      TYPE Sorcery
      SPELL
        may you
          mill you, 3
          gain-life you, 3
      END
      """
    And Alice's library is "Grizzly Bears"
    And Alice has "Test Offer" in hand
    When Alice casts "Test Offer"
    And the stack resolves
    Then Alice has 20 life
    And Alice has "Grizzly Bears" on top of her library

  @cr:701.18 @cr:701.18a
  Scenario: A land is played without the stack, once, and one put there by an effect is not played
    Given Alice has "Forest" in hand
    And Alice has "Mountain", "Island", "Swamp" on top of her library
    And Alice controls "Island", "Sakura-Tribe Scout"
    And Alice will answer "may" with yes
    And Alice has "Ancestral Recall" in hand
    When Alice activates "Sakura-Tribe Scout"
    And the stack resolves
    And Alice casts "Ancestral Recall" targeting Alice
    And the stack resolves
    And Alice plays "Mountain"
    Then the stack is empty
    And Alice controls "Forest", "Mountain"
    And Alice cannot play "Swamp"

  @cr:701.19c
  Scenario: A shield can be made for a creature that can't be regenerated, and does nothing
    Given Bob controls "Uthden Troll", "Mountain"
    And Alice controls 2 "Swamp"
    And Alice has "Terror" in hand
    When Alice casts "Terror" targeting "Uthden Troll"
    And Bob activates "Uthden Troll"
    And the top of the stack resolves
    Then "Uthden Troll" is untapped
    When the stack resolves
    Then Bob has "Uthden Troll" in graveyard

  @cr:701.20b
  Scenario: A revealed card stays where it is
    Given the card:
      """
      CARD Test Show
      COST 0
      TYPE Sorcery
      SPELL
        reveal top(1, you)
      END
      """
    And Alice has "Grizzly Bears" on top of her library
    And Alice has "Test Show" in hand
    When Alice casts "Test Show"
    And the stack resolves
    Then "Grizzly Bears" was revealed
    And Alice has "Grizzly Bears" on top of her library

  @cr:701.24 @cr:701.24a
  Scenario: A shuffle moves the top card and hides it
    Given the seed is 1
    And Alice has "Grizzly Bears" on top of her library
    And Alice controls 8 "Plains"
    And Alice has "Archangel's Light" in hand
    When Alice casts "Archangel's Light"
    And the stack resolves
    Then Alice has "Filler" on top of her library
    And Alice has "Grizzly Bears" in library
    And Alice cannot see "Grizzly Bears"

  @cr:701.20e
  Scenario: Looking shows a card to one player only
    Given Alice controls "Glasses of Urza"
    And Bob has "Grizzly Bears" in hand
    When Alice activates "Glasses of Urza" targeting Bob
    And the stack resolves
    Then Alice looked at "Grizzly Bears"
    And "Grizzly Bears" was not revealed

  @cr:701.21 @cr:701.21a
  Scenario: Neither regeneration nor indestructible stops a sacrifice
    Given Alice controls "Drudge Skeletons", "Swamp", "Swamp"
    And Bob controls "Darksteel Myr"
    And Alice has "Innocent Blood" in hand
    When Alice activates "Drudge Skeletons"
    And the stack resolves
    And Alice casts "Innocent Blood"
    And the stack resolves
    Then Alice has "Drudge Skeletons" in graveyard
    And Bob has "Darksteel Myr" in graveyard

  @cr:701.21a
  Scenario: Another player's creature cannot be sacrificed
    Given Bob controls "Grizzly Bears"
    And Alice controls 2 "Mountain"
    And Alice has "Fling" in hand
    Then Alice cannot cast "Fling" targeting Bob because of cost

  @cr:701.22 @cr:701.22a
  Scenario: Scrying sends some cards to the bottom and orders the rest
    Given Alice's library is "Grizzly Bears", "Hill Giant", "Forest", "Mountain"
    And Alice controls 2 "Island"
    And Alice has "Augury Owl" in hand
    When Alice casts "Augury Owl"
    And the stack resolves
    And Alice answers "scry" with "Grizzly Bears"
    And Alice answers "order-cards" with "Forest", "Hill Giant"
    Then Alice's library is "Forest", "Hill Giant", "Mountain", "Grizzly Bears"

  @cr:701.22b
  Scenario: Scrying none shows nothing
    Given the card:
      """
      CARD Test Null Peek
      COST 0
      TYPE Sorcery
      SPELL
        scry you, 0
      END
      """
    And Alice has "Grizzly Bears" on top of her library
    And Alice has "Test Null Peek" in hand
    When Alice casts "Test Null Peek"
    And the stack resolves
    Then Alice did not look at "Grizzly Bears"
    And Alice was never asked "scry"

  @cr:701.22c
  Scenario: When both scry, the active player decides first and the cards move together
    Given the card:
      """
      CARD Test Shared Peek
      COST 0
      TYPE Sorcery
      SPELL
        scry player, 1
      END
      """
    And Alice has "Grizzly Bears" on top of her library
    And Bob has "Hill Giant" on top of his library
    And Alice has "Test Shared Peek" in hand
    When Alice casts "Test Shared Peek"
    And the stack resolves
    And Alice answers "scry" with "Grizzly Bears"
    Then Bob is asked "scry"
    And Alice has "Grizzly Bears" on top of her library

  @cr:701.23a
  Scenario: A search offers every card that fits, and no other
    Given Alice's library is "Forest", "Grizzly Bears", "Lightning Bolt", "Hill Giant"
    And Alice controls "Plains", "Forest"
    And Alice has "Eladamri's Call" in hand
    When Alice casts "Eladamri's Call"
    And the stack resolves
    Then Alice is asked "search" with options "Grizzly Bears", "Hill Giant"
    When Alice answers "search" with "Hill Giant"
    Then Alice has "Hill Giant" in hand

  @cr:701.23g
  Scenario: A player may search for a card that cannot then enter
    Given the card:
      """
      CARD Test Barrier
      COST 0
      TYPE Enchantment
      STATIC
        cant enters(creature)
      END
      """
    And the card:
      """
      CARD Test Summons
      COST 0
      TYPE Sorcery
      SPELL
        may you
          search you, $card, creature & in(library, of: you)
          move $card, battlefield
          shuffle you
      END
      """
    And Bob controls "Test Barrier"
    And Alice has "Grizzly Bears" on top of her library
    And Alice has "Test Summons" in hand
    When Alice casts "Test Summons"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "search" with "Grizzly Bears"
    Then Alice's library was shuffled
    And Alice has "Grizzly Bears" in library

  @cr:400.11b
  Scenario: A card can be fetched from outside the game
    Given Alice controls "Karn, the Great Creator" as "Karn"
    And Alice has "Sol Ring" in sideboard
    When Alice activates ability 2 of "Karn"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has "Sol Ring" in hand

  @cr:701.24b
  Scenario: The card that was found is left out of the shuffle
    Given Alice has "Grizzly Bears" in library
    And Alice controls "Forest"
    And Alice has "Sylvan Tutor" in hand
    When Alice casts "Sylvan Tutor"
    And the stack resolves
    And Alice answers "search" with "Grizzly Bears"
    Then Alice's library was shuffled
    And Alice has "Grizzly Bears" on top of her library

  @cr:701.24c
  Scenario: The library is shuffled although the card to go into it has gone
    Given the card:
      """
      CARD Test Elder
      COST 0
      TYPE Creature
      SUB Spirit
      PT 1/1
      TRIGGERED dies(this)
        shuffle-in you, became(this)
      END
      """
    And Alice controls "Test Elder"
    And Bob controls "Mountain", 2 "Plains"
    And Bob has "Lightning Bolt", "Calamity's Wake" in hand
    When Bob casts "Lightning Bolt" targeting "Test Elder"
    And the top of the stack resolves
    And Bob casts "Calamity's Wake"
    And the stack resolves
    Then Alice has "Test Elder" in exile
    And Alice's library was shuffled

  @cr:701.24d
  Scenario: The library is shuffled although nothing goes into it
    Given Alice controls 8 "Plains"
    And Alice has "Archangel's Light" in hand
    When Alice casts "Archangel's Light"
    And the stack resolves
    Then Alice's library was shuffled

  @cr:701.26b
  Scenario: Only a tapped permanent untaps
    Given Alice controls "Wake Thrasher", tapped "Grizzly Bears", "Hill Giant", "Forest"
    And Alice has "Vitalize" in hand
    When Alice casts "Vitalize"
    And the stack resolves
    Then "Grizzly Bears" is untapped
    And "Wake Thrasher" is 2/2

  @cr:701.9c
  Scenario: A card discarded onto the library unseen has no qualities for a trigger to find
    Given the card:
      """
      CARD Test Creature Watch
      COST 0
      TYPE Enchantment
      TRIGGERED discards(you, what: creature)
        gain-life you, 1
      END
      """
    And Alice controls "Library of Leng", "Test Creature Watch", "Swamp"
    And Alice has "Grizzly Bears" in hand
    And Alice has "One with Nothing" in hand
    When Alice casts "One with Nothing"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has "Grizzly Bears" on top of her library
    And Alice has 20 life

  @cr:701.19 @cr:701.19a
  Scenario: One shield stops one destruction
    Given Alice controls "Drudge Skeletons", "Swamp"
    And Bob controls 2 "Mountain"
    And Bob has 2 "Lightning Bolt" in hand
    When Alice activates "Drudge Skeletons"
    And the stack resolves
    And Bob casts "Lightning Bolt" targeting "Drudge Skeletons"
    And the stack resolves
    Then "Drudge Skeletons" is tapped
    When Bob casts "Lightning Bolt" targeting "Drudge Skeletons"
    And the stack resolves
    Then Alice has "Drudge Skeletons" in graveyard

  @cr:701.23c
  Scenario: A search for a name that was never chosen finds nothing
    Given the card:
      """
      CARD Test Index
      COST 0
      TYPE Artifact
      ACTIVATED {0}
        search you, $card, named(@name) & in(library, of: you)
        move $card, hand
        shuffle you
      ACTIVATED {0}
        choose-name you, @name
      END
      """
    And Alice has "Grizzly Bears" on top of her library
    And Alice controls "Sol Ring" as "ring", "Test Index", 6 "Island"
    And Alice has "True Polymorph" in hand
    When Alice casts "True Polymorph" targeting "ring", "Test Index"
    And the stack resolves
    And Alice activates ability 1 of "ring"
    And the stack resolves
    Then Alice has 0 cards in hand
    And Alice's library was shuffled

  @cr:700.3d
  Scenario: A pile may be empty
    Given Alice controls "Raging River", "Hill Giant"
    And Bob controls "Grizzly Bears", "Scathe Zombies"
    When Alice attacks with "Hill Giant"
    And the stack resolves
    Then Bob can answer "choose" with nothing
