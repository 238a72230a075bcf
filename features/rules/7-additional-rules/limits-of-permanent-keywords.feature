Feature: The costs, timing and reach of the keywords of permanents

  @cr:702.124j
  Scenario: The targeted player may search their own library for the partner, reveals it and shuffles
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/3
      KEYWORD partner-with("Grizzly Bears")
      END
      """
    And the players are Alice, Bob and Carol
    And Alice has 2 "Subject" in hand
    And Alice's library is "Grizzly Bears" as "a"
    And Bob's library is "Grizzly Bears" as "b"
    And Carol's library is "Grizzly Bears" as "c", "Gray Ogre"
    And Alice will answer "target" with Alice
    And Alice will answer "may" with no
    And Alice will answer "target" with Carol
    And Carol will answer "may" with yes
    When Alice casts "Subject"
    And the stack resolves
    And Alice casts "Subject" in hand
    And the stack resolves
    Then Carol cannot answer "search" with "Gray Ogre"
    And Carol cannot answer "search" with "b"
    When Carol answers "search" with "c"
    Then "c" was revealed
    And Alice's library was not shuffled
    And Bob's library was not shuffled
    And Carol's library was shuffled

  @cr:702.122a @cr:702.171a
  Scenario: Only other creatures crew and saddle, and saddle is a sorcery
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Artifact Creature
      PT 2/3
      KEYWORD saddle(1), crew(1)
      TRIGGERED saddles(creature)
        gain-life you, 1
      END
      CARD Cart
      COST 0
      TYPE Artifact
      SUB Vehicle
      PT 2/2
      END
      """
    And it is Alice's upkeep
    And Alice controls "Subject", "Cart", 7 "Swamp"
    And Alice has "Scryb Sprites" in graveyard
    And Alice has "Zombify" in hand
    And Alice has "Blood Pact" in hand
    Then Alice cannot crew "Subject"
    When the game advances to Alice's precombat main
    Then Alice cannot use saddle of "Subject"
    When Alice casts "Zombify" targeting "Scryb Sprites" in graveyard
    And the stack resolves
    And Alice casts "Blood Pact" targeting Bob
    Then Alice cannot use saddle of "Subject" because of timing
    When the stack resolves
    And Alice uses saddle of "Subject"
    And the stack resolves
    Then Alice has 21 life

  @cr:702.6a @cr:702.67a
  Scenario: Equip targets a creature, and fortify a land of its controller's as a sorcery
    Given it is Alice's upkeep
    And Alice controls "Bone Saw", "Darksteel Garrison", "Forest", "Grizzly Bears", 4 "Plains"
    And Bob controls "Island"
    Then Alice cannot use fortify of "Darksteel Garrison" because of timing
    When the game advances to Alice's precombat main
    Then Alice cannot use fortify of "Darksteel Garrison" targeting "Island"
    And Alice cannot equip "Bone Saw" to "Forest"

  @cr:702.123a @cr:702.135a
  Scenario: Only the controller gets the 1/1 tokens of fabricate and afterlife
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/3
      KEYWORD fabricate(1), afterlife(1)
      END
      CARD Zap
      COST 0
      TYPE Instant
      SPELL
        target $t, permanent
        destroy $t
      END
      """
    And Alice has "Subject" in hand
    And Alice will answer "may" with no
    And Alice has "Zap" in hand
    When Alice casts "Subject"
    And the stack resolves
    And Alice casts "Zap" targeting "Subject"
    And the stack resolves
    Then Alice controls 2 permanents
    And Bob controls 0 permanents
    And "Servo" is 1/1
    And "Servo" is an artifact
    And "Servo" is a creature
    And "Spirit" is 1/1

  @cr:702.21a
  Scenario: Ward asks the one opponent whose spell it is
    Given the players are Alice, Bob and Carol
    And Alice controls "Tomakul Honor Guard"
    And Bob controls 2 "Island"
    And Carol controls 2 "Island", 3 "Swamp"
    And Carol will answer "may" with no
    And Carol has "Murder" in hand
    When Carol casts "Murder" targeting "Tomakul Honor Guard"
    And the stack resolves
    Then Alice controls "Tomakul Honor Guard"

  @cr:716.2a
  Scenario: A level costs its mana
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Enchantment
      SUB Class
      KEYWORD class-level({1}, 2), class-level({1}, 3)
      END
      """
    And Alice controls "Subject", 2 "Forest"
    When Alice activates ability 1 of "Subject"
    And the stack resolves
    And Alice activates ability 2 of "Subject"
    And the stack resolves
    Then Alice controls 2 tapped "Forest"
    And "Subject" is level 3

  @cr:702.167a
  Scenario: Craft is a sorcery that costs its mana, the permanent and other materials, and returns it to its owner
    Given it is Alice's upkeep
    And Alice controls "Oteclan Landmark", "Millstone", 3 "Plains"
    And "Oteclan Landmark" is owned by Bob
    Then Alice cannot use craft of "Oteclan Landmark" because of timing
    When the game advances to Alice's precombat main
    And Alice uses craft of "Oteclan Landmark"
    Then Bob has "Oteclan Landmark" in exile
    And Alice has "Millstone" in exile
    And "Plains" is tapped
    When the stack resolves
    Then Bob controls "Oteclan Levitator"

  @cr:702.87a @cr:702.107a
  Scenario: Level up and outlast cost their mana, for one counter
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/3
      KEYWORD level-up({1}), outlast({1})
      END
      """
    And Alice controls "Subject", 2 "Forest"
    When Alice uses level up of "Subject"
    And the stack resolves
    And Alice uses outlast of "Subject"
    And the stack resolves
    Then Alice controls 2 tapped "Forest"
    And "Subject" has 1 level counter

  @cr:702.184a
  Scenario: Station is a sorcery that counts power
    Given it is Alice's upkeep
    And Alice controls "Wurmwall Sweeper", "Craw Wurm"
    Then Alice cannot use station of "Wurmwall Sweeper" because of timing
    When the game advances to Alice's precombat main
    And Alice uses station of "Wurmwall Sweeper"
    And the stack resolves
    Then "Wurmwall Sweeper" has 6 charge counters

  @cr:719.3a
  Scenario: A Case is solved in its controller's end step, once, if the condition holds then and as the ability resolves
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Enchantment
      SUB Case
      KEYWORD to-solve(exists(Bear))
      END
      CARD Rise
      COST 0
      TYPE Instant
      SPELL
        target $t, in(graveyard)
        move $t, battlefield
      END
      """
    And Alice controls "Subject", 3 "Swamp"
    And Alice has "Grizzly Bears" in graveyard
    And Alice has "Rise" in hand
    And Alice has "Murder" in hand
    And Alice has "Rise" in hand
    When the game advances to Alice's end
    Then the stack is empty
    When Alice casts "Rise" targeting "Grizzly Bears" in graveyard
    And the stack resolves
    And the game advances to Bob's end
    Then the stack is empty
    When the game advances to Alice's end
    And Alice casts "Murder" targeting "Grizzly Bears"
    And the stack resolves
    Then "Subject" is not solved
    When Alice casts "Rise" targeting "Grizzly Bears" in graveyard
    And the stack resolves
    And the game advances to Bob's end
    And the game advances to Alice's end
    And the stack resolves
    And the game advances to Bob's end
    And the game advances to Alice's end
    Then the stack is empty
    And "Subject" is solved

  @cr:702.38a
  Scenario: Amplify reveals cards of its controller's hand
    Given Alice controls 6 "Forest"
    And Alice has "Glowering Rogon", "Leatherback Baloth" as "mine" in hand
    And Bob has "Leatherback Baloth" as "theirs" in hand
    When Alice casts "Glowering Rogon"
    And the stack resolves
    Then Alice cannot answer "choose" with "theirs"
    When Alice answers "choose" with "mine"
    Then "mine" was revealed
    And "Glowering Rogon" is 5/5

  @cr:702.65a
  Scenario: The Aura's controller picks the other, which takes its place
    Given Alice controls "Grizzly Bears", "Gray Ogre", "Arcanum Wings", 3 "Island"
    And "Arcanum Wings" is attached to "Grizzly Bears"
    And Alice has "Holy Strength", "Lance" in hand
    And Alice will answer "may" with yes
    And Alice will answer "choose" with "Lance"
    When Alice uses aura swap of "Arcanum Wings"
    And the stack resolves
    Then "Lance" is attached to "Grizzly Bears"

  @cr:702.165a
  Scenario: Backup is for one creature, and gives the abilities only to another
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/3
      KEYWORD backup(1, exalted), exalted
      END
      """
    And Alice has 2 "Subject" in hand
    And Alice controls "Grizzly Bears", "Gray Ogre", "Forest"
    When Alice casts "Subject"
    And the stack resolves
    Then Alice cannot answer "target" with "Forest"
    When Alice answers "target" with "Subject" on the battlefield
    Then "Gray Ogre" has no counters
    And "Gray Ogre" does not have exalted
    When Alice attacks with "Grizzly Bears"
    Then the stack has 1 object
    When combat ends
    Then Bob has 17 life

  @cr:702.54a
  Scenario: Bloodthirst needs damage to an opponent
    Given the card:
      """
      CARD Ping
      COST 0
      TYPE Instant
      SPELL
        target $s, permanent
        target $t, any-target
        damage $s, 1, $t
      END
      """
    And Alice has "Ghor-Clan Savage" in hand
    And Alice controls "Forest", 5 "Snow-Covered Forest"
    And Alice has "Ping" in hand
    When Alice casts "Ping" targeting "Forest" then Alice
    And the stack resolves
    And Alice casts "Ghor-Clan Savage"
    And the stack resolves
    Then "Ghor-Clan Savage" is 2/3

  @cr:702.72a
  Scenario: A championed card returns to its owner
    Given Alice has "Changeling Titan" in hand
    And Alice controls "Grizzly Bears", 5 "Forest", 2 "Plains", "Swamp"
    And "Grizzly Bears" is owned by Bob
    And Alice will answer "may" with yes
    And Alice has "Vindicate" in hand
    When Alice casts "Changeling Titan"
    And the stack resolves
    And Alice casts "Vindicate" targeting "Changeling Titan"
    And the stack resolves
    Then Bob controls "Grizzly Bears"

  @cr:702.150a
  Scenario: Compleated takes away only loyalty counters
    Given the card:
      """
      CARD Subject
      COST {G/P}
      TYPE Planeswalker
      LOYALTY 5
      KEYWORD compleated
      STATIC
        as-enters this
          put-counters 3, oil, that-object
      END
      """
    And Alice has "Subject" in hand
    When Alice casts "Subject" paying with 2 life
    And the stack resolves
    Then "Subject" has 3 oil counters
    And "Subject" has 3 loyalty

  @cr:702.24a
  Scenario: Cumulative upkeep counts age counters, and asks nothing for a permanent that has left
    Given it is Bob's end
    And Alice controls "Morinfen", 3 "Swamp"
    And "Morinfen" has 1 oil counter
    And Alice will answer "may" with yes
    And Alice has "Murder" in hand
    When the game advances to Alice's draw
    Then Alice has 19 life
    When the game advances to Bob's end
    And the game advances to Alice's upkeep
    And Alice casts "Murder" targeting "Morinfen"
    And the stack resolves
    Then Alice has 19 life

  @cr:702.82a @cr:702.82c @cr:702.110a
  Scenario: Only the controller's creatures are devoured or exploited, and devouring is part of entering
    Given the card:
      """
      CARD Glutton
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD devour(1)
      END
      CARD Goat
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD devour-some(land, 1)
      END
      CARD Tyrant
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD exploit
      END
      """
    And Alice has "Glutton", "Goat", "Tyrant" in hand
    And Alice controls "Grizzly Bears", "Forest", "Island"
    And Bob controls "Gray Ogre", "Mountain"
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    When Alice casts "Glutton"
    And the stack resolves
    Then Alice cannot answer "sacrifice" with "Forest"
    When Alice answers "sacrifice" with "Grizzly Bears"
    And Alice casts "Goat"
    And the top of the stack resolves
    And Alice answers "sacrifice" with "Forest"
    Then the stack is empty
    When Alice casts "Tyrant"
    And the stack resolves
    And Alice answers "sacrifice" with "Goat"
    Then Alice controls 3 permanents
    And Bob controls 2 permanents

  @cr:702.100a
  Scenario: Evolve triggers on a creature of its controller's with greater power, and not on an equal one
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/3
      KEYWORD evolve
      END
      CARD Rise
      COST 0
      TYPE Instant
      SPELL
        target $t, in(graveyard)
        move $t, battlefield
      END
      """
    And Alice controls "Subject", 3 "Mountain", 2 "Plains"
    And Alice has "Hurloon Minotaur", "Savai Sabertooth" in hand
    And Bob has "Craw Wurm" in graveyard
    And Bob has "Rise" in hand
    When Bob casts "Rise" targeting "Craw Wurm" in graveyard
    And the top of the stack resolves
    Then the stack is empty
    When Alice casts "Hurloon Minotaur"
    And the top of the stack resolves
    Then the stack is empty
    When Alice casts "Savai Sabertooth"
    And the stack resolves
    Then "Subject" is 3/4

  @cr:702.100a @cr:702.100c
  Scenario: Evolve compares like with like, and not with what is no longer a creature
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/3
      KEYWORD evolve
      END
      CARD Still
      COST 0
      TYPE Instant
      SPELL
        target $t, permanent
        lasting forever
          affect $t, set-types(enchantment)
      END
      """
    And Alice controls "Subject", "Plains", 4 "Swamp"
    And Alice has "Staunch Shieldmate", "Prakhata Club Security" in hand
    And Alice has "Still" in hand
    When Alice casts "Staunch Shieldmate"
    And the top of the stack resolves
    Then the stack is empty
    When Alice casts "Prakhata Club Security"
    And the top of the stack resolves
    And Alice casts "Still" targeting "Prakhata Club Security"
    And the stack resolves
    Then "Subject" is 2/3

  @cr:702.101a
  Scenario: Only its controller's spells are extorted, by them, from opponents
    Given Alice controls "Syndic of Tithes", "Plains", "Mountain"
    And Bob controls "Plains", "Mountain"
    And Alice will answer "may" with yes
    And Bob has "Free from Flesh" in hand
    And Alice has "Free from Flesh" in hand
    When Bob casts "Free from Flesh" targeting "Syndic of Tithes"
    Then the stack has 1 object
    When the stack resolves
    And Alice casts "Free from Flesh" targeting "Syndic of Tithes"
    And the stack resolves
    Then Alice has 21 life
    And Bob has 19 life

  @cr:702.32a
  Scenario: Fading enters with its counters, and loses one in each of its controller's upkeeps
    Given the card:
      """
      CARD Mark
      COST 0
      TYPE Instant
      SPELL
        target $t, permanent | in(exile)
        put-counters 1, oil, $t
      END
      """
    And Alice controls 2 "Island"
    And Alice has "Cloudskate" in hand
    And Alice has "Mark" in hand
    When Alice casts "Cloudskate"
    And the top of the stack resolves
    Then "Cloudskate" has 3 fade counters
    When Alice casts "Mark" targeting "Cloudskate"
    And the stack resolves
    And the game advances to Bob's draw
    Then "Cloudskate" has 3 fade counters
    When the game advances to Alice's draw
    Then "Cloudskate" has 2 fade counters
    And "Cloudskate" has 1 oil counter

  @cr:702.63a
  Scenario: Vanishing counts time counters only, in its controller's upkeep
    Given the card:
      """
      CARD Scour
      COST 0
      TYPE Instant
      SPELL
        remove-counters permanent, kind: oil
      END
      CARD Mark
      COST 0
      TYPE Instant
      SPELL
        target $t, permanent | in(exile)
        put-counters 1, oil, $t
      END
      """
    And Alice controls 4 "Swamp"
    And Alice has "Waning Wurm", "Scour" in hand
    And Alice has "Mark" in hand
    When Alice casts "Waning Wurm"
    And the stack resolves
    And Alice casts "Mark" targeting "Waning Wurm"
    And the stack resolves
    And the game advances to Bob's draw
    Then "Waning Wurm" has 2 time counters
    When the game advances to Alice's draw
    Then "Waning Wurm" has 1 time counter
    And "Waning Wurm" has 1 oil counter
    When Alice casts "Scour"
    And the stack resolves
    Then Alice controls "Waning Wurm"

  @cr:702.63a
  Scenario: Without a time counter it doesn't trigger
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/3
      KEYWORD vanishing(0)
      END
      """
    And it is Bob's end
    And Alice controls "Subject"
    And "Subject" has 1 oil counter
    When the game advances to Alice's upkeep
    Then the stack is empty

  @cr:702.163a
  Scenario: The controller gets the 2/2 Rebel, and picks one of two to equip
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Artifact
      SUB Equipment
      KEYWORD for-mirrodin
      END
      CARD Twice
      COST 0
      TYPE Enchantment
      STATIC
        change-amount creates-tokens(you), that-much * 2
        affect creature, boost(0, 1)
      END
      """
    And Alice controls "Twice"
    And Alice has "Subject" in hand
    And Alice will answer "choose" with "Rebel"
    When Alice casts "Subject"
    And the stack resolves
    Then Bob was never asked "choose"
    And Alice controls 4 permanents
    And Bob controls 0 permanents
    And "Rebel" is 2/3

  @cr:702.182a
  Scenario: The controller gets the Hero, and picks one of two to equip
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Artifact
      SUB Equipment
      KEYWORD job-select
      END
      CARD Twice
      COST 0
      TYPE Enchantment
      STATIC
        change-amount creates-tokens(you), that-much * 2
        affect creature, boost(0, 1)
      END
      """
    And Alice controls "Twice"
    And Alice has "Subject" in hand
    And Alice will answer "choose" with "Hero"
    When Alice casts "Subject"
    And the stack resolves
    Then Bob was never asked "choose"
    And Alice controls 4 permanents
    And Bob controls 0 permanents

  @cr:702.92a
  Scenario: The controller gets the black Germ, and picks one of two to equip
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Artifact
      SUB Equipment
      KEYWORD living-weapon
      END
      CARD Twice
      COST 0
      TYPE Enchantment
      STATIC
        change-amount creates-tokens(you), that-much * 2
        affect creature, boost(0, 1)
      END
      """
    And Alice controls "Twice"
    And Alice has "Subject" in hand
    And Alice will answer "choose" with "Phyrexian Germ"
    When Alice casts "Subject"
    And the stack resolves
    Then Bob was never asked "choose"
    And Alice controls 4 permanents
    And Bob controls 0 permanents
    And "Phyrexian Germ" is black

  @cr:702.58a
  Scenario: Graft triggers on a creature only while it has a +1/+1 counter
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/3
      KEYWORD graft(1)
      END
      CARD Rise
      COST 0
      TYPE Instant
      SPELL
        target $t, in(graveyard)
        move $t, battlefield
      END
      """
    And Alice controls "Subject"
    And "Subject" has 1 +1/+1 counter
    And "Subject" has 1 oil counter
    And Alice has "Forest", "Scryb Sprites", "Llanowar Elves" in graveyard
    And Alice will answer "may" with yes
    And Alice has "Rise" in hand
    And Alice has "Rise" in hand
    And Alice has "Rise" in hand
    When Alice casts "Rise" targeting "Forest" in graveyard
    And the top of the stack resolves
    Then the stack is empty
    When Alice casts "Rise" targeting "Scryb Sprites" in graveyard
    And the stack resolves
    Then "Scryb Sprites" is 2/2
    When Alice casts "Rise" targeting "Llanowar Elves" in graveyard
    And the top of the stack resolves
    Then the stack is empty

  @cr:702.58a
  Scenario: It asks nothing if the counter is gone by then
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/3
      KEYWORD graft(1)
      END
      CARD Rise
      COST 0
      TYPE Instant
      SPELL
        target $t, in(graveyard)
        move $t, battlefield
      END
      CARD Strip
      COST 0
      TYPE Instant
      SPELL
        target $t, permanent | in(exile)
        remove-counters $t
      END
      """
    And Alice controls "Subject"
    And "Subject" has 1 +1/+1 counter
    And Alice has "Scryb Sprites" in graveyard
    And Alice has "Rise" in hand
    And Alice has "Strip" in hand
    When Alice casts "Rise" targeting "Scryb Sprites" in graveyard
    And the top of the stack resolves
    And Alice casts "Strip" targeting "Subject"
    And the stack resolves
    Then "Scryb Sprites" is 1/1
    And Alice was never asked "may"

  @cr:702.75a
  Scenario: Only the controller looks at the cards of hideaway, and later whoever controls it at the exiled one
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Artifact
      KEYWORD hideaway(3)
      END
      CARD Steal
      COST 0
      TYPE Instant
      SPELL
        target $t, permanent
        lasting forever
          affect $t, [controller(you), gain(haste)]
      END
      """
    And Alice has "Subject" in hand
    And Alice's library is "Forest", "Island", "Mountain", "Plains"
    And Bob has "Steal" in hand
    When Alice casts "Subject"
    And the stack resolves
    Then Alice is asked "choose"
    And Alice can see "Island"
    And Bob cannot see "Island"
    When Alice answers "choose" with "Forest"
    And the turn ends
    Then Alice has "Forest" in exile
    And Bob cannot see "Forest"
    When Bob casts "Steal" targeting "Subject"
    And the stack resolves
    Then Bob can see "Forest"

  @cr:702.191a
  Scenario: Increment needs its controller to spend more than its power or its toughness, as a creature
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 1/5
      KEYWORD increment
      END
      CARD Still
      COST 0
      TYPE Instant
      SPELL
        target $t, permanent
        lasting forever
          affect $t, set-types(enchantment)
      END
      """
    And Alice controls "Subject", 4 "Forest", "Swamp"
    And Bob controls 2 "Swamp"
    And Alice has 2 "Grizzly Bears" in hand
    And Bob has "Terror" in hand
    And Alice has "Scar" in hand
    And Alice has "Still" in hand
    When Alice casts "Grizzly Bears"
    And the stack resolves
    Then "Subject" is 2/6
    When Alice casts "Scar" targeting "Subject"
    And the stack resolves
    And Bob casts "Terror" targeting "Grizzly Bears" on the battlefield
    Then the stack has 1 object
    When the stack resolves
    And Alice casts "Still" targeting "Subject"
    And the stack resolves
    And Alice casts "Grizzly Bears" in hand
    Then the stack has 1 object

  @cr:702.43a
  Scenario: Modular gives its +1/+1 counters to an artifact creature
    Given Alice controls "Arcbound Worker", "Millstone", "Ornithopter", 2 "Plains", "Swamp"
    And "Arcbound Worker" has 1 +1/+1 counter
    And "Arcbound Worker" has 1 oil counter
    And Alice will answer "may" with yes
    And Alice has "Vindicate" in hand
    When Alice casts "Vindicate" targeting "Arcbound Worker"
    And the stack resolves
    Then "Ornithopter" is 1/3

  @cr:702.79a @cr:702.93a
  Scenario: Persist and undying look for their own kind of counter, as they trigger
    Given Alice controls "Safehold Elite", "Young Wolf", 8 "Plains", 4 "Swamp"
    And "Safehold Elite" has 1 oil counter
    And "Young Wolf" has 1 oil counter
    And Alice has "Vindicate" in hand
    And Alice has "Vindicate" in hand
    And Alice has "Vindicate" in hand
    And Alice has "Vindicate" in hand
    When Alice casts "Vindicate" targeting "Safehold Elite"
    And the stack resolves
    And Alice casts "Vindicate" targeting "Young Wolf"
    And the stack resolves
    And Alice casts "Vindicate" targeting "Safehold Elite"
    And the top of the stack resolves
    Then the stack is empty
    When Alice casts "Vindicate" targeting "Young Wolf"
    And the top of the stack resolves
    Then the stack is empty

  @cr:702.156a
  Scenario: Ravenous triggers only from 5, and only its controller draws
    Given Alice controls 9 "Forest", 2 "Forest"
    And Alice has 2 "Hormagaunt Horde" in hand
    When Alice casts "Hormagaunt Horde" with X=4
    And the top of the stack resolves
    Then the stack is empty
    When Alice casts "Hormagaunt Horde" in hand with X=5
    And the stack resolves
    Then Alice has 1 card in hand
    And Bob has 0 cards in hand

  @cr:702.151a
  Scenario: Reconfigure attaches to another creature of its controller's, or unattaches, as a sorcery and for its mana
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Artifact Creature
      SUB Equipment
      PT 2/3
      KEYWORD reconfigure({1})
      END
      """
    And Alice controls "Subject", "Grizzly Bears", 2 "Forest", "Millstone"
    And Bob controls "Gray Ogre"
    Then Alice cannot activate ability 1 of "Subject" targeting "Gray Ogre"
    And Alice cannot activate ability 1 of "Subject" targeting "Subject"
    And Alice cannot activate ability 1 of "Subject" targeting "Millstone"
    When Alice activates ability 1 of "Subject" targeting "Grizzly Bears"
    Then Alice cannot activate ability 1 of "Subject" because of timing
    When the stack resolves
    And Alice activates ability 2 of "Subject"
    Then Alice controls 2 tapped "Forest"
    And Alice cannot activate ability 2 of "Subject" because of timing
    When the stack resolves
    Then "Subject" is a creature

  @cr:702.136a
  Scenario: Riot's haste lasts
    Given Alice controls "Mountain", "Forest"
    And Alice has "Zhur-Taa Goblin" in hand
    And Alice will answer "may" with no
    When Alice casts "Zhur-Taa Goblin"
    And the stack resolves
    And the turn ends
    Then "Zhur-Taa Goblin" has haste

  @cr:702.95a
  Scenario: As it enters, soulbond pairs with an unpaired creature of its controller's, of their choice
    Given Alice controls "Grizzly Bears", "Gray Ogre", "Scryb Sprites", "Forest", 6 "Snow-Covered Forest"
    And Bob controls "Hill Giant"
    And Alice has "Trusted Forcemage" as "one", "Trusted Forcemage" as "two" in hand
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    When Alice casts "one"
    And the stack resolves
    Then Alice cannot answer "choose" with "Forest"
    And Alice cannot answer "choose" with "Hill Giant"
    When Alice answers "choose" with "Grizzly Bears"
    And Alice casts "two"
    And the stack resolves
    Then Alice cannot answer "choose" with "Grizzly Bears"
    When Alice answers "choose" with "Gray Ogre"
    Then "Gray Ogre" is 3/3

  @cr:702.95a
  Scenario: It doesn't trigger without such a creature, nor on what isn't one
    Given the card:
      """
      CARD Rise
      COST 0
      TYPE Instant
      SPELL
        target $t, in(graveyard)
        move $t, battlefield
      END
      """
    And Alice controls "Grizzly Bears", "Forest", 5 "Snow-Covered Island"
    And Bob controls "Hill Giant"
    And Alice has "Wingcrafter", "Elgaud Shieldmate" in hand
    And Alice has "Island" in graveyard
    And Bob has "Gray Ogre" in graveyard
    And Alice will answer "may" with yes
    And Alice has "Rise" in hand
    And Bob has "Rise" in hand
    When Alice casts "Wingcrafter"
    And the stack resolves
    And Alice casts "Elgaud Shieldmate"
    And the top of the stack resolves
    Then the stack is empty
    When Alice casts "Rise" targeting "Island" in graveyard
    And the top of the stack resolves
    Then the stack is empty
    When Bob casts "Rise" targeting "Gray Ogre" in graveyard
    And the top of the stack resolves
    Then the stack is empty

  @cr:702.95a @cr:702.95c
  Scenario: Nothing is asked once it has left, is no creature, or has changed control
    Given Alice controls "Grizzly Bears", 12 "Island", 3 "Swamp", "Plains"
    And Alice has "Elgaud Shieldmate" as "one", "Elgaud Shieldmate" as "two", "Elgaud Shieldmate" as "three" in hand
    And Alice has "Murder" in hand
    And Alice has "Swift Reconfiguration" in hand
    And Bob controls 5 "Mountain"
    And Bob has "Act of Aggression" in hand
    When Alice casts "one"
    And the top of the stack resolves
    And Alice casts "Murder" targeting "one"
    And the stack resolves
    And Alice casts "two"
    And the top of the stack resolves
    And Alice casts "Swift Reconfiguration" targeting "two"
    And the stack resolves
    And Alice casts "three"
    And the top of the stack resolves
    And Bob casts "Act of Aggression" targeting "three"
    And the stack resolves
    Then Alice was never asked "may"

  @cr:702.95a @cr:702.95c
  Scenario: Nor once the creature that entered has left, or is no creature
    Given Alice controls "Elgaud Shieldmate", 11 "Swamp", "Plains"
    And Alice has "Grizzly Bears", "Gray Ogre" in graveyard
    And Alice has "Zombify" in hand
    And Alice has "Murder" in hand
    And Alice has "Zombify" in hand
    And Alice has "Swift Reconfiguration" in hand
    When Alice casts "Zombify" targeting "Grizzly Bears" in graveyard
    And the top of the stack resolves
    And Alice casts "Murder" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Zombify" targeting "Gray Ogre" in graveyard
    And the top of the stack resolves
    And Alice casts "Swift Reconfiguration" targeting "Gray Ogre"
    And the stack resolves
    Then Alice was never asked "may"

  @cr:702.46a
  Scenario: Soulshift is its controller's choice, from their own graveyard
    Given Alice controls "Hundred-Talon Kami", 2 "Plains", "Swamp"
    And Alice has "Wandering Ones" as "mine" in graveyard
    And Bob has "Wandering Ones" in graveyard
    And Alice will answer "may" with yes
    And Alice has "Vindicate" in hand
    When Alice casts "Vindicate" targeting "Hundred-Talon Kami"
    And the stack resolves
    Then Alice has "mine" in hand

  @cr:702.104a
  Scenario: The controller chooses the one opponent who may pay tribute
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/3
      KEYWORD tribute(1, @paid)
      TRIGGERED enters(this)
        gain-life you, @paid
      END
      """
    And the players are Alice, Bob and Carol
    And Alice has "Subject" in hand
    And Alice will answer "choose" with Carol
    And Carol will answer "may" with yes
    When Alice casts "Subject"
    And the stack resolves
    Then "Subject" is 3/4
    And Alice has 21 life

  @cr:702.98a
  Scenario: Unleash is part of entering, and only a +1/+1 counter stops blocking
    Given Bob controls "Dead Reveler" as "plain"
    And "plain" has 1 oil counter
    And Alice controls "Grizzly Bears", 3 "Swamp"
    And Alice has "Dead Reveler" as "wild" in hand
    And Alice will answer "may" with yes
    When Alice casts "wild"
    And the top of the stack resolves
    Then "wild" is 3/4
    When Alice attacks with "Grizzly Bears"
    And Bob blocks "Grizzly Bears" with "plain"
    And combat ends
    Then Bob has 20 life
