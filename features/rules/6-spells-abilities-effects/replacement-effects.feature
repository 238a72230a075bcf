Feature: Replacement and prevention effects, and events that can't happen

  @cr:614.1 @cr:614.1a @cr:614.6
  Scenario: A replaced death never happens
    Given Alice controls "Moonlit Wake", "Rest in Peace", "Mountain"
    And Bob controls "Grizzly Bears"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob has "Grizzly Bears" in exile
    And Alice has 20 life

  @cr:614.1b @cr:614.10 @cr:614.10a
  Scenario: A skipped step has no draw and no triggers
    Given Bob controls "Yawgmoth's Bargain", "Howling Mine"
    When the game advances to Bob's precombat main phase
    Then Bob has 0 cards in hand
    And "Howling Mine" triggered 0 times

  @cr:614.10a
  Scenario: Two skips take away two steps
    Given Alice controls 4 "Island"
    And Alice has 2 "Fatigue" in hand
    When Alice casts "Fatigue" targeting Bob
    And the stack resolves
    And Alice casts "Fatigue" targeting Bob
    And the stack resolves
    And the game advances to Bob's end step
    And the game advances to Alice's end step
    And the game advances to Bob's end step
    Then Bob has 0 cards in hand
    When the game advances to Alice's end step
    And the game advances to Bob's end step
    Then Bob has 1 card in hand

  @cr:614.10a
  Scenario: What is set for the next untap step waits for one that is not skipped
    Given the card:
      """
      CARD Test Doze
      COST 0
      TYPE Instant
      SPELL
        target $p, player
        lasting forever
          instead beginning-of(untap, $p), once
      END
      """
    And Bob controls tapped "Grizzly Bears"
    And Alice controls "Island"
    And Alice has "Take into Custody", "Test Doze" in hand
    When Alice casts "Take into Custody" targeting "Grizzly Bears"
    And Alice casts "Test Doze" targeting Bob
    And the stack resolves
    And the game advances to Bob's end step
    And the game advances to Alice's end step
    And the game advances to Bob's end step
    Then "Grizzly Bears" is tapped
    When the game advances to Alice's end step
    And the game advances to Bob's end step
    Then "Grizzly Bears" is untapped

  @cr:614.10
  Scenario: A skipped turn passes to the other player, with the action done
    Given Bob controls tapped "Time Vault"
    When the turn ends
    And Bob answers "may" with yes
    Then it is Alice's upkeep
    And "Time Vault" is untapped

  @cr:614.2 @cr:614.9
  Scenario: Damage from a chosen source is dealt elsewhere
    Given Alice controls "Jade Monolith", "Grizzly Bears", "Plains"
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Bob casts "Lightning Bolt" targeting "Grizzly Bears"
    And Alice activates "Jade Monolith" targeting "Grizzly Bears"
    And the top of the stack resolves
    And Alice answers "choose" with "Lightning Bolt"
    And the stack resolves
    Then "Grizzly Bears" has no damage
    And Alice has 17 life

  @cr:614.3 @cr:614.7
  Scenario: A shield can be made with nothing to stop, and lapses with the turn
    Given Alice controls "Drudge Skeletons", "Swamp"
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Alice activates "Drudge Skeletons"
    And the stack resolves
    Then "Drudge Skeletons" is untapped
    When the turn ends
    And Bob casts "Lightning Bolt" targeting "Drudge Skeletons"
    And the stack resolves
    Then Alice has "Drudge Skeletons" in graveyard

  @cr:614.4
  Scenario: A shield still on the stack is too late
    Given Alice controls "Drudge Skeletons", "Swamp"
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Alice activates "Drudge Skeletons"
    And Bob casts "Lightning Bolt" targeting "Drudge Skeletons"
    And the stack resolves
    Then Alice has "Drudge Skeletons" in graveyard

  @cr:614.5
  Scenario: Each doubling applies once
    Given Alice controls 2 "Furnace of Rath", "Mountain"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting Bob
    And the stack resolves
    Then Bob has 8 life

  @cr:614.5
  Scenario: A draw replaced by draws is not replaced again by the same effect
    Given Alice controls 2 "Thought Reflection", "Island"
    And Alice has "Ancestral Recall" in hand
    When Alice casts "Ancestral Recall" targeting Alice
    And the stack resolves
    Then Alice has 12 cards in hand

  @cr:614.7a
  Scenario: No damage is not raised to one
    Given the card:
      """
      CARD Test Goad
      COST 0
      TYPE Enchantment
      STATIC
        change-amount dealt-damage(player), that-much + 1
      END
      """
    And Alice controls "Test Goad", "Ornithopter", "Grizzly Bears"
    When Alice attacks with "Ornithopter", "Grizzly Bears"
    And combat ends
    Then Bob has 17 life

  @cr:614.8 @cr:701.8c @cr:701.19a
  Scenario: Regeneration taps, heals and leaves combat, and the damage still triggers
    Given Alice controls "Hill Giant"
    And Bob controls "Fungusaur", "Plains"
    And Bob has "Death Ward" in hand
    When Alice attacks with "Hill Giant"
    And Bob blocks "Hill Giant" with "Fungusaur"
    And Bob casts "Death Ward" targeting "Fungusaur"
    And the game advances to Alice's end of combat step
    Then "Fungusaur" is tapped
    And "Fungusaur" has no damage
    And "Fungusaur" is not blocking
    And "Fungusaur" is 3/3

  @cr:614.9
  Scenario: Damage is not redirected to a creature that has gone
    Given the card:
      """
      CARD Test Guard
      COST 0
      TYPE Instant
      SPELL
        target $t, creature
        lasting this-turn
          redirect dealt-damage(you), $t
      END
      """
    And Alice controls "Grizzly Bears", "Island"
    And Alice has "Test Guard", "Unsummon" in hand
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Alice casts "Test Guard" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Unsummon" targeting "Grizzly Bears"
    And the stack resolves
    And Bob casts "Lightning Bolt" targeting Alice
    And the stack resolves
    Then Alice has 17 life

  @cr:614.9
  Scenario: Damage is not redirected to a permanent that is no longer a creature
    Given the card:
      """
      CARD Test Guard
      COST 0
      TYPE Instant
      SPELL
        target $t, creature
        lasting this-turn
          redirect dealt-damage(you), $t
      END
      """
    And Alice controls "Grizzly Bears", "Plains"
    And Alice has "Test Guard", "Swift Reconfiguration" in hand
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Alice casts "Test Guard" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Swift Reconfiguration" targeting "Grizzly Bears"
    And the stack resolves
    And Bob casts "Lightning Bolt" targeting Alice
    And the stack resolves
    Then Alice has 17 life

  @cr:614.11
  Scenario: A draw from an empty library can be replaced
    Given the card:
      """
      CARD Test Feast
      COST 0
      TYPE Enchantment
      STATIC
        instead draws(you)
          gain-life you, 2
      END
      """
    And Alice controls "Test Feast", "Island"
    And Alice's library is empty
    And Alice has "Ancestral Recall" in hand
    When Alice casts "Ancestral Recall" targeting Alice
    And the stack resolves
    Then Alice has 26 life
    And the game is not over

  @cr:614.11a
  Scenario: Each replaced draw is finished before the next
    Given the card:
      """
      CARD Test Recall
      COST 0
      TYPE Enchantment
      STATIC
        instead draws(you)
          mill you, 1
          gain-life you, count(in(graveyard, of: you))
      END
      """
    And Alice controls "Test Recall", "Island"
    And Alice has "Ancestral Recall" in hand
    When Alice casts "Ancestral Recall" targeting Alice
    And the stack resolves
    Then Alice has 26 life

  @cr:614.12
  Scenario: An entering land is judged as the creature that it will be
    Given Alice controls "Living Lands"
    And Bob controls "Imposing Sovereign"
    And Alice has "Forest" in hand
    When Alice plays "Forest"
    Then "Forest" is tapped

  @cr:614.12
  Scenario: A general entry effect does not apply to its own permanent
    Given Alice controls 3 "Plains"
    And Alice has "Orb of Dreams", "Ornithopter" in hand
    When Alice casts "Orb of Dreams"
    And the stack resolves
    And Alice casts "Ornithopter"
    And the stack resolves
    Then "Orb of Dreams" is untapped
    And "Ornithopter" is tapped

  @cr:614.12
  Scenario: A creature that will have no abilities enters without its counters
    Given Bob controls "Humility"
    And Alice controls 6 "Plains"
    And Alice has "Clockwork Beast" in hand
    When Alice casts "Clockwork Beast"
    And the stack resolves
    Then "Clockwork Beast" has no +1/+0 counters

  @cr:614.12a
  Scenario: An entry choice is made before the permanent is there
    Given Bob controls "Grizzly Bears", "Hill Giant"
    And Alice controls 4 "Island"
    And Alice has "Clone" in hand
    When Alice casts "Clone"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice is asked "choose" with options "Grizzly Bears", "Hill Giant"
    And Alice controls no "Clone"

  @cr:614.13 @cr:614.13a
  Scenario: An entry sacrifice cannot take a creature that is entering too
    Given the card:
      """
      CARD Test Rally
      COST 0
      TYPE Sorcery
      SPELL
        move creature & in(graveyard, of: you), battlefield
      END
      """
    And the card:
      """
      CARD Test Devourer
      COST 0
      TYPE Creature
      SUB Beast
      PT 1/1
      STATIC
        as-enters this
          sacrifice you, creature, count: 1
      END
      """
    And Alice controls "Llanowar Elves", "Savannah Lions"
    And Alice has "Grizzly Bears", "Test Devourer" in graveyard
    And Alice has "Test Rally" in hand
    When Alice casts "Test Rally"
    And the stack resolves
    Then Alice is asked "sacrifice" with options "Llanowar Elves", "Savannah Lions"
    When Alice answers "sacrifice" with "Llanowar Elves"
    Then Alice has "Llanowar Elves" in graveyard
    And Alice controls "Grizzly Bears"

  @cr:614.13a
  Scenario: An entry effect cannot exile from the graveyard a card that is entering too
    Given the card:
      """
      CARD Test Rally
      COST 0
      TYPE Sorcery
      SPELL
        move creature & in(graveyard, of: you), battlefield
      END
      """
    And the card:
      """
      CARD Test Ghoul
      COST 0
      TYPE Creature
      SUB Zombie
      PT 1/1
      STATIC
        as-enters this
          move creature & in(graveyard, of: you), exile
      END
      """
    And Alice has "Test Ghoul", "Grizzly Bears" in graveyard
    And Alice has "Test Rally" in hand
    When Alice casts "Test Rally"
    And the stack resolves
    Then Alice controls "Grizzly Bears", "Test Ghoul"

  @cr:614.13b
  Scenario: Two entry sacrifices cannot take the same creature
    Given the card:
      """
      CARD Test Rally
      COST 0
      TYPE Sorcery
      SPELL
        move creature & in(graveyard, of: you), battlefield
      END
      """
    And the card:
      """
      CARD Test Devourer
      COST 0
      TYPE Creature
      SUB Beast
      PT 1/1
      STATIC
        as-enters this
          sacrifice you, creature, count: 1
      END
      """
    And Alice controls "Llanowar Elves", "Savannah Lions"
    And Alice has 2 "Test Devourer" in graveyard
    And Alice has "Test Rally" in hand
    When Alice casts "Test Rally"
    And the stack resolves
    And Alice answers "sacrifice" with "Llanowar Elves"
    Then Alice has "Llanowar Elves", "Savannah Lions" in graveyard

  @cr:614.16
  Scenario: Counters from an entry effect are doubled, and those from a cost are not
    Given Alice controls "Doubling Season", "Chandra, Torch of Defiance", 6 "Plains"
    And Alice has "Clockwork Beast" in hand
    When Alice casts "Clockwork Beast"
    And the stack resolves
    And Alice activates ability 2 of "Chandra, Torch of Defiance"
    And the stack resolves
    Then "Clockwork Beast" has 14 +1/+0 counters
    And "Chandra, Torch of Defiance" has 5 loyalty counters

  @cr:614.17 @cr:614.17a
  Scenario: A prohibition stops later events and leaves earlier ones
    Given the card:
      """
      CARD Test Famine
      COST 0
      TYPE Instant
      SPELL
        lasting this-turn
          cant gains-life(player)
      END
      """
    And Alice controls 3 "Forest", "Plains"
    And Alice has "Stream of Life", "Healing Salve" in hand
    And Bob has "Test Famine" in hand
    When Alice casts "Stream of Life" with X=2 targeting Alice
    And the stack resolves
    And Bob casts "Test Famine"
    And the stack resolves
    And Alice casts "Healing Salve" choosing mode 1 targeting Alice
    And the stack resolves
    Then Alice has 22 life

  @cr:614.17b
  Scenario: A cost that can't happen can't be paid
    Given Alice controls "Grizzly Bears", 2 "Mountain"
    And Bob controls "Angel of Jubilation"
    And Alice has "Fling" in hand
    Then Alice cannot cast "Fling" targeting Bob because of cost

  @cr:614.17c
  Scenario: An event that can't happen is not replaced
    Given the card:
      """
      CARD Test Insight
      COST 0
      TYPE Enchantment
      STATIC
        instead gains-life(you)
          draw you, that-much
      END
      """
    And Alice controls "Test Insight", "Giant Cindermaw", "Plains"
    And Alice has "Healing Salve" in hand
    When Alice casts "Healing Salve" choosing mode 1 targeting Alice
    And the stack resolves
    Then Alice has 0 cards in hand
    And Alice has 20 life

  @cr:614.17d
  Scenario: A land that would be a creature cannot enter where creatures can't
    Given the card:
      """
      CARD Test Barrier
      COST 0
      TYPE Enchantment
      STATIC
        cant enters(creature)
      END
      """
    And Alice controls "Test Barrier", "Living Lands", 4 "Snow-Covered Forest"
    And Alice has "Forest", "Mountain" in graveyard
    And Alice has "Splendid Reclamation" in hand
    When Alice casts "Splendid Reclamation"
    And the stack resolves
    Then Alice has "Forest" in graveyard
    And Alice controls "Mountain"

  @cr:615.1a @cr:615.3
  Scenario: A prevention effect made early waits for the damage, and ends with the turn
    Given Alice controls "Grizzly Bears"
    And Bob controls "Hill Giant", "Forest"
    And Bob has "Fog" in hand
    When Bob casts "Fog"
    And the stack resolves
    And Alice attacks with "Grizzly Bears"
    And combat ends
    Then Bob has 20 life
    When the turn ends
    And Bob attacks with "Hill Giant"
    And combat ends
    Then Alice has 17 life

  @cr:615.4
  Scenario: Prevention does not undo damage
    Given Alice controls "Craw Wurm", "Plains"
    And Alice has "Healing Salve" in hand
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Bob casts "Lightning Bolt" targeting "Craw Wurm"
    And the stack resolves
    And Alice casts "Healing Salve" choosing mode 2 targeting "Craw Wurm"
    And the stack resolves
    Then "Craw Wurm" has 3 damage

  @cr:615.5
  Scenario: The rest of a prevention effect uses the amount prevented
    Given Alice has 2 life
    And Alice controls 3 "Plains"
    And Alice has "Reverse Damage" in hand
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Bob casts "Lightning Bolt" targeting Alice
    And Alice casts "Reverse Damage"
    And the top of the stack resolves
    And Alice answers "choose" with "Lightning Bolt"
    And the stack resolves
    Then Alice has 5 life

  @cr:615.7
  Scenario: A shield counts points across several hits
    Given Alice controls "Prodigal Sorcerer", "Mountain"
    And Alice has "Lightning Bolt" in hand
    And Bob controls "Plains"
    And Bob has "Healing Salve" in hand
    When Bob casts "Healing Salve" choosing mode 2 targeting Bob
    And the stack resolves
    And Alice activates "Prodigal Sorcerer" targeting Bob
    And the stack resolves
    And Alice casts "Lightning Bolt" targeting Bob
    And the stack resolves
    Then Bob has 19 life

  @cr:615.8
  Scenario: A shield for the next time stops one hit only
    Given the card:
      """
      CARD Test Lasher
      COST 0
      TYPE Creature
      SUB Beast
      PT 2/2
      ACTIVATED {0}
        damage this, power(this), opponent
      END
      """
    And Alice controls "Test Lasher"
    And Bob controls "Pentagram of the Ages", 4 "Plains"
    When Bob activates "Pentagram of the Ages"
    And the stack resolves
    And Bob answers "choose" with "Test Lasher"
    And Alice activates "Test Lasher"
    And Alice activates "Test Lasher"
    And the stack resolves
    Then Bob has 18 life

  @cr:615.10
  Scenario: A static shield takes its amount off each simultaneous hit
    Given Alice controls "Grizzly Bears", "Hill Giant"
    And Bob controls "Protection of the Hekma"
    When Alice attacks with "Grizzly Bears", "Hill Giant"
    And combat ends
    Then Bob has 17 life

  @cr:615.11
  Scenario: Each creature there at the time gets a shield of its own
    Given the card:
      """
      CARD Test Tremor
      COST 0
      TYPE Instant
      SPELL
        damage this, 1, creature
      END
      """
    And the card:
      """
      CARD Test Cover
      COST 0
      TYPE Instant
      SPELL
        for-each $c, creature & controlled-by(you)
          lasting this-turn
            prevent dealt-damage($c), next: 1
      END
      """
    And Alice controls "Grizzly Bears", "Hill Giant"
    And Alice has "Test Cover", "Ornithopter" in hand
    And Bob has "Test Tremor" in hand
    When Alice casts "Test Cover"
    And the stack resolves
    And Alice casts "Ornithopter"
    And the stack resolves
    And Bob casts "Test Tremor"
    And the stack resolves
    Then "Grizzly Bears" has no damage
    And "Hill Giant" has no damage
    And "Ornithopter" has 1 damage

  @cr:616.1 @cr:616.1e
  Scenario: The player being hit may prevent first
    Given Alice controls "Furnace of Rath", "Mountain"
    And Bob controls "Protection of the Hekma"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting Bob
    And the stack resolves
    And Bob answers "replacement" with "Protection of the Hekma"
    Then Bob has 16 life

  @cr:616.1 @cr:616.1e @cr:616.1f
  Scenario: The player being hit may double first, and the prevention still follows
    Given Alice controls "Furnace of Rath", "Mountain"
    And Bob controls "Protection of the Hekma"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting Bob
    And the stack resolves
    And Bob answers "replacement" with "Furnace of Rath"
    Then Bob has 15 life

  @cr:616.1f
  Scenario: An effect that no longer fits the event is dropped
    Given the card:
      """
      CARD Test Recycler
      COST 0
      TYPE Enchantment
      STATIC
        reroute dies(creature), hand
      END
      """
    And Alice controls "Rest in Peace", "Test Recycler", "Mountain"
    And Bob controls "Grizzly Bears"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting "Grizzly Bears"
    And the stack resolves
    And Bob answers "replacement" with "Test Recycler"
    Then Bob has "Grizzly Bears" in hand

  @cr:616.1c
  Scenario: Copying comes first, and takes away the card's other entry effect
    Given the card:
      """
      CARD Test Slow Clone
      COST 0
      TYPE Creature
      SUB Shapeshifter
      PT 0/0
      STATIC
        as-enters this
          tap that-object
      STATIC
        as-enters this
          choose you, $model, creature
          become-copy that-object, $model
      END
      """
    And Bob controls "Grizzly Bears"
    And Alice has "Test Slow Clone" in hand
    When Alice casts "Test Slow Clone"
    And the stack resolves
    Then Alice's "Grizzly Bears" is untapped
    And Alice was never asked "replacement"

  @cr:616.1g
  Scenario: Tokens are doubled first, and then each one's entry is changed
    Given Alice controls "Doubling Season", "Forest"
    And Bob controls "Imposing Sovereign"
    And Alice has "Sprout" in hand
    When Alice casts "Sprout"
    And the stack resolves
    Then Alice controls 2 tapped "Saproling"
    And Alice was never asked "replacement"

  @cr:616.2
  Scenario: One replacement can bring on another
    Given the card:
      """
      CARD Test Insight
      COST 0
      TYPE Enchantment
      STATIC
        instead gains-life(you)
          draw you, that-much
      END
      """
    And the card:
      """
      CARD Test Dynamo
      COST 0
      TYPE Enchantment
      STATIC
        instead draws(you)
          get-energy you, 1
      END
      """
    And Alice controls "Test Insight", "Test Dynamo", "Plains"
    And Alice has "Healing Salve" in hand
    When Alice casts "Healing Salve" choosing mode 1 targeting Alice
    And the stack resolves
    Then Alice has 20 life
    And Alice has 0 cards in hand
    And Alice has 3 energy

  @cr:614.12
  Scenario: A land that Blood Moon will strip enters untapped
    Given Bob controls "Blood Moon"
    And Alice has "Simic Guildgate" in hand
    When Alice plays "Simic Guildgate"
    Then "Simic Guildgate" is untapped

  @cr:614.12
  Scenario: An entry effect that arrives at the same time does not apply
    Given the card:
      """
      CARD Test Rally
      COST 0
      TYPE Sorcery
      SPELL
        move creature & in(graveyard, of: you), battlefield
      END
      """
    And the card:
      """
      CARD Test Warden
      COST 0
      TYPE Creature
      SUB Soldier
      PT 1/1
      STATIC
        as-enters creature & other
          tap that-object
      END
      """
    And Alice has "Test Warden", "Grizzly Bears" in graveyard
    And Alice has "Test Rally" in hand
    When Alice casts "Test Rally"
    And the stack resolves
    Then "Grizzly Bears" is untapped

  @cr:614.4
  Scenario: A replacement still covers what is destroyed together with its source
    Given Alice controls "Rest in Peace", "Grizzly Bears", 6 "Plains"
    And Alice has "Planar Cleansing" in hand
    When Alice casts "Planar Cleansing"
    And the stack resolves
    Then Alice has "Grizzly Bears", "Rest in Peace" in exile
    And Alice has "Planar Cleansing" in graveyard

  @cr:616.1e
  Scenario: Its controller orders the effects that change a creature's entry counters
    Given Alice controls "Hardened Scales", "Doubling Season", 3 "Mountain"
    And Alice has "Rock Hydra" in hand
    When Alice casts "Rock Hydra" with X=1
    And the stack resolves
    And Alice answers "replacement" with "Hardened Scales"
    Then "Rock Hydra" is 4/4

  @cr:614.9
  Scenario: Redirected combat damage keeps its source and meets the new recipient's protection
    Given Alice controls "Black Knight"
    And Bob controls "Veteran Bodyguard", "Black Ward"
    And "Black Ward" is attached to "Veteran Bodyguard"
    When Alice attacks with "Black Knight"
    And combat ends
    Then Bob has 20 life
    And "Veteran Bodyguard" has no damage

  @cr:615.7
  Scenario: The shielded player picks which of two simultaneous hits is prevented
    Given Alice controls "Story Seeker", "Hill Giant"
    And Bob controls "Plains"
    And Bob has "Healing Salve" in hand
    When Bob casts "Healing Salve" choosing mode 2 targeting Bob
    And the stack resolves
    And Alice attacks with "Story Seeker", "Hill Giant"
    And combat ends
    And Bob answers "choose" with "Hill Giant"
    Then Bob has 18 life
    And Alice has 22 life

  @cr:616.1
  Scenario: When both players must choose, the active one does first
    Given the card:
      """
      CARD Test Recycler
      COST 0
      TYPE Enchantment
      STATIC
        reroute dies(creature), hand
      END
      """
    And the card:
      """
      CARD Test Storm
      COST 0
      TYPE Instant
      SPELL
        destroy creature
      END
      """
    And Alice controls "Rest in Peace", "Test Recycler", "Grizzly Bears"
    And Bob controls "Hill Giant"
    And Bob has "Test Storm" in hand
    When Bob casts "Test Storm"
    And the stack resolves
    Then Alice is asked "replacement"
    When Alice answers "replacement" with "Rest in Peace"
    And Bob answers "replacement" with "Test Recycler"
    Then Alice has "Grizzly Bears" in exile
    And Bob has "Hill Giant" in hand

  @cr:615.6
  Scenario: Prevented damage gives no life and no deathtouch
    Given the card:
      """
      CARD Test Venom
      COST 0
      TYPE Instant
      KEYWORD deathtouch, lifelink
      SPELL
        target $t, creature
        damage this, 1, $t
      END
      """
    And Bob controls "Craw Wurm", "Plains"
    And Alice has "Test Venom" in hand
    And Bob has "Shieldmate's Blessing" in hand
    When Bob casts "Shieldmate's Blessing" targeting "Craw Wurm"
    And the stack resolves
    And Alice casts "Test Venom" targeting "Craw Wurm"
    And the stack resolves
    Then Alice has 20 life
    And "Craw Wurm" has no damage
