Feature: Triggered abilities

  @cr:603.2 @cr:603.3
  Scenario: A trigger does nothing until it has gone on the stack and resolved
    Given Alice controls 2 "Plains"
    And Alice has "Savannah Sage" in hand
    When Alice casts "Savannah Sage"
    And the top of the stack resolves
    Then the stack is "Savannah Sage"
    And Alice has 20 life
    When the top of the stack resolves
    Then Alice has 22 life

  @cr:603.2a
  Scenario: A ban on activating abilities does not stop triggers
    Given Alice controls "Ankh of Mishra"
    And Alice has "Forest" in hand
    And Bob controls "Karn, the Great Creator"
    When Alice plays "Forest"
    And the stack resolves
    Then Alice has 18 life

  @cr:603.2b @cr:703.1a
  Scenario: Every ability that waits for a step triggers as it begins, and uses the stack
    Given Alice controls "Copper Tablet"
    And Bob controls "Karma", "Swamp"
    When the game advances to Bob's upkeep
    Then the stack is "Copper Tablet", "Karma"
    And Bob has 20 life

  @cr:603.2c
  Scenario: One event with three occurrences triggers three times
    Given Alice controls "Dingus Egg", 4 "Mountain"
    And Bob controls 3 "Plains"
    And Alice has "Flashfires" in hand
    When Alice casts "Flashfires"
    And the stack resolves
    Then "Dingus Egg" triggered 3 times
    And Bob has 14 life

  @cr:603.2d
  Scenario: Two effects that each add a trigger make three, not four
    Given Alice controls 2 "Panharmonicon", 2 "Plains"
    And Alice has "Savannah Sage" in hand
    When Alice casts "Savannah Sage"
    And the stack resolves
    Then Alice has 26 life

  @cr:603.2d
  Scenario: An extra trigger is not given to a delayed ability
    Given the card:
      """
      CARD Test Promise
      COST 0
      TYPE Creature
      SUB Cleric
      PT 1/1
      TRIGGERED enters(this)
        delayed enters(creature & other)
          gain-life you, 1
      END
      """
    And Alice controls 4 "Plains"
    And Alice has "Test Promise", "Panharmonicon", "Ornithopter" in hand
    When Alice casts "Test Promise"
    And the stack resolves
    And Alice casts "Panharmonicon"
    And the stack resolves
    And Alice casts "Ornithopter"
    And the stack resolves
    Then Alice has 21 life

  @cr:603.2e @cr:701.26 @cr:701.26a
  Scenario: Tapping a tapped land is not becoming tapped
    Given Alice controls "Psychic Venom", "Icy Manipulator", "Plains"
    And Bob controls tapped "Forest"
    And "Psychic Venom" is attached to "Forest"
    When Alice activates "Icy Manipulator" targeting "Forest"
    And the stack resolves
    Then Bob has 20 life

  @cr:603.2f
  Scenario: A card that stays hidden does not trigger
    Given the card:
      """
      CARD Test Hider
      COST 0
      TYPE Creature
      SUB Spirit
      PT 1/1
      TRIGGERED draws(you), from: hand
        gain-life you, 1
      END
      """
    And Alice has "Test Hider" in hand
    And Alice controls "Island"
    And Alice has "Ancestral Recall" in hand
    When Alice casts "Ancestral Recall" targeting Alice
    And the stack resolves
    Then Alice has 20 life

  @cr:603.2g @cr:615.6
  Scenario: Damage that is prevented triggers nothing
    Given Alice controls "Fungusaur", "Plains"
    And Alice has "Healing Salve" in hand
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Alice casts "Healing Salve" choosing mode 2 targeting "Fungusaur"
    And the stack resolves
    And Bob casts "Lightning Bolt" targeting "Fungusaur"
    And the stack resolves
    Then "Fungusaur" triggered 0 times
    And "Fungusaur" is 2/2

  @cr:603.3a
  Scenario: A trigger stays with the player who had its source when it triggered
    Given Alice controls 2 "Plains"
    And Alice has "Savannah Sage" in hand
    And Bob controls 5 "Mountain"
    And Bob has "Act of Aggression" in hand
    When Alice casts "Savannah Sage"
    And the top of the stack resolves
    And Bob casts "Act of Aggression" targeting "Savannah Sage"
    And the stack resolves
    Then Alice has 22 life
    And Bob has 20 life

  @cr:603.3a
  Scenario: A stolen creature's death trigger belongs to the thief
    Given Alice controls "Tocasia's Onulet"
    And "Tocasia's Onulet" is owned by Bob
    And Bob controls 2 "Swamp", "Wastes"
    And Bob has "Murder" in hand
    When Bob casts "Murder" targeting "Tocasia's Onulet"
    And the stack resolves
    Then Alice has 22 life
    And Bob has 20 life

  @cr:603.3c @cr:700.2b
  Scenario: A modal trigger picks its mode on the way to the stack, among those with targets
    Given Bob controls "Sol Ring", "Crusade"
    And Alice controls 6 "Forest"
    And Alice has "Cleanup Crew" in hand
    When Alice casts "Cleanup Crew"
    And the top of the stack resolves
    Then Alice cannot answer "mode" with 3
    When Alice answers "mode" with 2
    Then the stack is "Cleanup Crew"
    And "Crusade" is on the battlefield
    When the stack resolves
    Then Bob has "Crusade" in graveyard

  @cr:603.3c @cr:700.2b
  Scenario: A modal trigger with no possible mode is removed
    Given the card:
      """
      CARD Test Chooser
      COST 0
      TYPE Creature
      SUB Elf
      PT 1/1
      TRIGGERED enters(this)
        modes
          mode
            target $t, artifact
            destroy $t
          mode
            target $e, enchantment
            destroy $e
          mode
            target $l, land
            destroy $l
      END
      """
    And Alice has "Test Chooser" in hand
    When Alice casts "Test Chooser"
    And the top of the stack resolves
    Then the stack is empty

  @cr:603.4 @cr:608.2a
  Scenario: A condition that stops being true in response stops the trigger
    Given Alice controls "Howling Mine"
    And Bob controls "Icy Manipulator", "Plains"
    When the game advances to Bob's draw step
    And Bob activates "Icy Manipulator" targeting "Howling Mine"
    And the stack resolves
    Then Bob has 1 card in hand

  @cr:603.5
  Scenario: An optional trigger goes on the stack, and is decided as it resolves
    Given Alice controls "Verduran Enchantress", 2 "Plains"
    And Alice has "Crusade" in hand
    When Alice casts "Crusade"
    Then the stack is "Verduran Enchantress", "Crusade"
    And Alice was never asked "may"
    When the top of the stack resolves
    Then Alice is asked "may"

  @cr:603.6 @cr:603.6c
  Scenario: A death trigger finds the card in the graveyard
    Given Alice controls "Mortus Strider"
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Bob casts "Lightning Bolt" targeting "Mortus Strider"
    And the stack resolves
    Then Alice has "Mortus Strider" in hand

  @cr:603.6 @cr:603.6c
  Scenario: A death trigger loses a card that has moved on
    Given Alice controls "Mortus Strider"
    And Bob controls "Mountain", 2 "Plains"
    And Bob has "Lightning Bolt", "Calamity's Wake" in hand
    When Bob casts "Lightning Bolt" targeting "Mortus Strider"
    And the top of the stack resolves
    And Bob casts "Calamity's Wake"
    And the stack resolves
    Then Alice has "Mortus Strider" in exile
    And Alice has 0 cards in hand

  @cr:603.6a
  Scenario: Creatures that enter together see each other and themselves
    Given the card:
      """
      CARD Test Greeter
      COST 0
      TYPE Creature
      SUB Cleric
      PT 1/1
      TRIGGERED enters(creature)
        gain-life you, 1
      END
      """
    And Alice has "Test Greeter", "Grizzly Bears" in graveyard
    And Alice controls 4 "Plains"
    And Alice has "Raise the Past" in hand
    When Alice casts "Raise the Past"
    And the stack resolves
    Then Alice has 22 life

  @cr:603.6b @cr:611.3c
  Scenario: A creature enters with its bonus already on
    Given Alice controls "Elemental Bond", "Crusade", "Plains"
    And Alice has "Savannah Lions" in hand
    When Alice casts "Savannah Lions"
    And the stack resolves
    Then Alice has 1 card in hand

  @cr:603.6b
  Scenario: A creature that enters without abilities has no entry trigger
    Given Bob controls "Humility"
    And Alice controls 2 "Plains"
    And Alice has "Savannah Sage" in hand
    When Alice casts "Savannah Sage"
    And the stack resolves
    Then Alice has 20 life

  @cr:603.6c
  Scenario: A trigger on reaching the graveyard from anywhere does not look back
    Given the card:
      """
      CARD Test Revenant
      COST 0
      TYPE Creature
      SUB Spirit
      PT 1/1
      TRIGGERED moves(this, to: graveyard), from: graveyard
        gain-life you, 2
      END
      """
    And Alice controls "Test Revenant"
    And Bob controls "Humility", "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Bob casts "Lightning Bolt" targeting "Test Revenant"
    And the stack resolves
    Then Alice has 22 life

  @cr:603.6c @cr:603.10
  Scenario: A watcher of graveyards from anywhere does not see its own destruction
    Given the card:
      """
      CARD Test Vigil
      COST 0
      TYPE Enchantment
      TRIGGERED moves(card, to: graveyard)
        gain-life you, 1
      END
      """
    And Alice controls "Test Vigil"
    And Bob controls 2 "Plains"
    And Bob has "Disenchant" in hand
    When Bob casts "Disenchant" targeting "Test Vigil"
    And the stack resolves
    Then Alice has 20 life

  @cr:603.6d @cr:614.1c
  Scenario: Entering with counters uses no stack
    Given Alice controls 6 "Plains"
    And Alice has "Clockwork Beast" in hand
    When Alice casts "Clockwork Beast"
    And the top of the stack resolves
    Then the stack is empty
    And "Clockwork Beast" is 7/4

  @cr:603.6e
  Scenario: An Aura's trigger finds both its host and itself in the graveyard
    Given the card:
      """
      CARD Test Tether
      COST 0
      TYPE Enchantment
      SUB Aura
      ENCHANT creature
      TRIGGERED dies(attached)
        move became(that-object), hand
        move became(this), hand
      END
      """
    And Alice controls "Grizzly Bears", "Test Tether"
    And "Test Tether" is attached to "Grizzly Bears"
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Bob casts "Lightning Bolt" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has "Grizzly Bears", "Test Tether" in hand

  @cr:603.7 @cr:610.2
  Scenario: A delayed trigger acts later, through the stack
    Given Bob controls "Grizzly Bears", "Mogg Cannon"
    When Bob activates "Mogg Cannon" targeting "Grizzly Bears"
    And the stack resolves
    And the game advances to Alice's end step
    Then the stack is "Mogg Cannon"
    And "Grizzly Bears" is on the battlefield
    When the stack resolves
    Then Bob has "Grizzly Bears" in graveyard

  @cr:603.7a
  Scenario: A delayed trigger misses an event from just before it was made
    Given the card:
      """
      CARD Test Late Omen
      COST 0
      TYPE Instant
      SPELL
        target $t, creature
        destroy $t
        delayed dies(creature)
          gain-life you, 1
      END
      """
    And Bob controls "Grizzly Bears"
    And Alice has "Test Late Omen" in hand
    When Alice casts "Test Late Omen" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has 20 life
    And Bob has "Grizzly Bears" in graveyard

  @cr:603.7b
  Scenario: A delayed trigger fires once, unless it has a duration
    Given the card:
      """
      CARD Test Omen
      COST 0
      TYPE Instant
      SPELL
        delayed dies(creature)
          gain-life you, 1
      END
      """
    And the card:
      """
      CARD Test Long Omen
      COST 0
      TYPE Instant
      SPELL
        delayed dies(creature), lasting: this-turn
          gain-life you, 1
      END
      """
    And Bob controls "Grizzly Bears", "Hill Giant"
    And Alice controls 2 "Mountain"
    And Alice has "Test Omen", 2 "Lightning Bolt" in hand
    And Bob has "Test Long Omen" in hand
    When Alice casts "Test Omen"
    And the stack resolves
    And Bob casts "Test Long Omen"
    And the stack resolves
    And Alice casts "Lightning Bolt" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Lightning Bolt" targeting "Hill Giant"
    And the stack resolves
    Then Alice has 21 life
    And Bob has 22 life

  @cr:603.7b
  Scenario: Its controller picks which of two simultaneous events sets off a delayed trigger
    Given the card:
      """
      CARD Test Reckoning
      COST 0
      TYPE Instant
      SPELL
        delayed dies(creature)
          gain-life you, toughness(that-object)
      END
      """
    And Bob controls "Grizzly Bears", "Hill Giant"
    And Alice controls 4 "Plains"
    And Alice has "Test Reckoning", "Wrath of God" in hand
    When Alice casts "Test Reckoning"
    And the stack resolves
    And Alice casts "Wrath of God"
    And the stack resolves
    And Alice answers "choose" with "Hill Giant"
    Then Alice has 23 life

  @cr:603.7c
  Scenario: A delayed trigger still acts on an object that has changed type
    Given Bob controls "Grizzly Bears", "Mogg Cannon", "Plains"
    And Bob has "Swift Reconfiguration" in hand
    When Bob activates "Mogg Cannon" targeting "Grizzly Bears"
    And the stack resolves
    And Bob casts "Swift Reconfiguration" targeting "Grizzly Bears"
    And the stack resolves
    And the turn ends
    Then Bob has "Grizzly Bears" in graveyard

  @cr:603.7c
  Scenario: A delayed trigger loses an object that left and came back
    Given Bob controls "Grizzly Bears", "Plains", "Mogg Cannon"
    And Bob has "Cloudshift" in hand
    When Bob activates "Mogg Cannon" targeting "Grizzly Bears"
    And the stack resolves
    And Bob casts "Cloudshift" targeting "Grizzly Bears"
    And the stack resolves
    And the turn ends
    Then Bob controls "Grizzly Bears"

  @cr:603.7d
  Scenario: A spell's delayed trigger belongs to the spell's controller
    Given the card:
      """
      CARD Test Fuse
      COST 0
      TYPE Instant
      SPELL
        delayed beginning-of(end, player)
          damage this, 2, opponent
      END
      """
    And Bob has "Test Fuse" in hand
    When Bob casts "Test Fuse"
    And the stack resolves
    And the turn ends
    Then Alice has 18 life
    And Bob has 20 life

  @cr:603.7e
  Scenario: An ability's delayed trigger keeps its controller, and its source is the permanent
    Given the card:
      """
      CARD Test Bomb
      COST 0
      TYPE Creature
      SUB Construct
      PT 1/1
      KEYWORD infect
      ACTIVATED {0}
        delayed beginning-of(end, player)
          damage this, 2, opponent
      END
      """
    And Alice controls "Test Bomb"
    And Bob controls 5 "Mountain"
    And Bob has "Act of Aggression" in hand
    When Alice activates "Test Bomb"
    And the stack resolves
    And Bob casts "Act of Aggression" targeting "Test Bomb"
    And the stack resolves
    And the turn ends
    Then Bob has 2 poison counters
    And Alice has 0 poison counters

  @cr:603.7f
  Scenario: A replacement's delayed trigger belongs to whoever had the permanent then
    Given the card:
      """
      CARD Test Debt
      COST 0
      TYPE Creature
      SUB Spirit
      PT 1/1
      STATIC
        as-enters this
          delayed beginning-of(end, player)
            lose-life you, 2
      END
      """
    And Alice has "Test Debt" in hand
    And Bob controls 5 "Mountain"
    And Bob has "Act of Aggression" in hand
    When Alice casts "Test Debt"
    And the stack resolves
    And Bob casts "Act of Aggression" targeting "Test Debt"
    And the stack resolves
    And the turn ends
    Then Alice has 18 life
    And Bob has 20 life

  @cr:603.7g
  Scenario: A special action's delayed trigger belongs to whoever had the permanent then
    Given the card:
      """
      CARD Test Pact
      COST 0
      TYPE Enchantment
      STATIC
        special-action you, life(1)
          delayed beginning-of(end, player)
            gain-life you, 3
      END
      """
    And Alice controls "Test Pact"
    And Bob controls 5 "Mountain"
    And Bob has "Word of Seizing" in hand
    When Alice takes the special action of "Test Pact"
    And Bob casts "Word of Seizing" targeting "Test Pact"
    And the stack resolves
    And the turn ends
    Then Alice has 22 life
    And Bob has 20 life

  @cr:603.8
  Scenario: A state that holds only in the middle of a spell still triggers, once
    Given the card:
      """
      CARD Test Empty Watch
      COST 0
      TYPE Enchantment
      TRIGGERED state(count(in(hand, of: you)) = 0)
        draw you, 1
      END
      """
    And Alice controls "Test Empty Watch"
    And Alice has "Forest" in hand
    And Bob controls 3 "Mountain"
    And Bob has "Wheel of Fortune" in hand
    When the game advances to Bob's precombat main phase
    And Bob casts "Wheel of Fortune"
    And the stack resolves
    Then Alice has 8 cards in hand

  @cr:603.8
  Scenario: A countered state trigger fires again
    Given Alice controls "Sea Serpent", "Island", 3 "Mountain"
    And Alice has "Stone Rain" in hand
    And Bob controls "Snow-Covered Island"
    And Bob has "Stifle" in hand
    When Alice casts "Stone Rain" targeting "Island"
    And the top of the stack resolves
    And Bob casts "Stifle" targeting "Sea Serpent"
    And the top of the stack resolves
    Then "Sea Serpent" triggered 2 times
    And the stack is "Sea Serpent"

  @cr:603.10 @cr:603.10a
  Scenario: A creature sees those that die together with it
    Given Alice controls "Blood Artist", "Grizzly Bears", 4 "Plains"
    And Alice has "Wrath of God" in hand
    And Alice will answer "target" with Bob
    And Alice will answer "target" with Bob
    When Alice casts "Wrath of God"
    And the stack resolves
    Then Alice has 22 life

  @cr:603.10a
  Scenario: A leave trigger that was removed at the time does not fire
    Given Alice controls "Tocasia's Onulet"
    And Bob controls "Humility", "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Bob casts "Lightning Bolt" targeting "Tocasia's Onulet"
    And the stack resolves
    Then Alice has 20 life

  @cr:603.10e
  Scenario: A countered spell is judged as it was on the stack
    Given the card:
      """
      CARD Test Spite
      COST 0
      TYPE Enchantment
      TRIGGERED countered(spell & controlled-by(you) & green)
        gain-life you, 2
      END
      """
    And Alice controls "Test Spite", "Mountain", "Forest"
    And Alice has "Lightning Bolt", "Lifelace" in hand
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    When Alice casts "Lightning Bolt" targeting Bob
    And Alice casts "Lifelace" targeting "Lightning Bolt"
    And the top of the stack resolves
    And Bob casts "Counterspell" targeting "Lightning Bolt"
    And the stack resolves
    Then Alice has 22 life

  @cr:603.12
  Scenario: A reflexive trigger takes its target after the payment, and can be answered
    Given the card:
      """
      CARD Test Lunge
      COST 0
      TYPE Sorcery
      SPELL
        may-pay you, life(1)
          reflexive
            target $t, creature
            destroy $t
      END
      """
    And Bob controls "Grizzly Bears", "Hill Giant"
    And Alice has "Test Lunge" in hand
    When Alice casts "Test Lunge"
    And the top of the stack resolves
    And Alice answers "may" with yes
    And Alice answers "target" with "Grizzly Bears"
    Then Alice has 19 life
    And the stack is "Test Lunge"
    And "Grizzly Bears" is on the battlefield
    When the stack resolves
    Then Bob has "Grizzly Bears" in graveyard

  @cr:603.3b
  Scenario: A trigger caused by targeting goes on the stack after all of the first batch
    Given Bob controls "Phantasmal Bear", "Soul Warden"
    And Alice controls 3 "Plains"
    And Alice has "Fairgrounds Warden" in hand
    And Alice will answer "target" with "Phantasmal Bear"
    When Alice casts "Fairgrounds Warden"
    And the top of the stack resolves
    Then the stack is "Phantasmal Bear", "Soul Warden", "Fairgrounds Warden"

  @cr:603.3
  Scenario: A trigger from paying a cost waits until the spell has been cast
    Given Alice controls "City Pigeon", 2 "Mountain"
    And Alice has "Fling" in hand
    When Alice casts "Fling" targeting Bob
    Then the stack is "City Pigeon", "Fling"

  @cr:603.6a
  Scenario: A permanent that becomes a creature has not entered
    Given Alice controls "Ajani's Welcome", "Sol Ring", 3 "Island"
    And Alice has "Mind Transfer Protocol" in hand
    When Alice casts "Mind Transfer Protocol" targeting "Sol Ring"
    And the stack resolves
    Then Alice has 20 life
    And "Sol Ring" is a creature

  @cr:603.10a
  Scenario: An animated land dies as a creature, though its animator goes with it
    Given Alice controls "Moonlit Wake", "Living Lands", "Forest", 6 "Plains"
    And Alice has "Akroma's Vengeance" in hand
    When Alice casts "Akroma's Vengeance"
    And the stack resolves
    Then Alice has 21 life

  @cr:603.10a
  Scenario: A dying copy has the leave trigger that it copied
    Given Bob controls "Tocasia's Onulet", 3 "Swamp"
    And Alice controls 4 "Island"
    And Alice has "Clone" in hand
    And Bob has "Murder" in hand
    When Alice casts "Clone"
    And the stack resolves
    And Alice answers "may" with yes
    And Bob casts "Murder" targeting Alice's "Tocasia's Onulet"
    And the stack resolves
    Then Alice has 22 life
    And Alice has "Clone" in graveyard

  @cr:603.10a
  Scenario: A card sees itself leave the graveyard
    Given the card:
      """
      CARD Test Grave Watch
      COST 0
      TYPE Enchantment
      TRIGGERED moves(this, from: graveyard), from: graveyard
        gain-life you, 2
      END
      """
    And Alice has "Test Grave Watch" in graveyard
    And Bob controls 2 "Plains"
    And Bob has "Calamity's Wake" in hand
    When Bob casts "Calamity's Wake"
    And the stack resolves
    Then Alice has 22 life
