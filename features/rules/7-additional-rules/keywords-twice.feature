Feature: A keyword that an object has twice

  @cr:702.2f @cr:702.2a
  Scenario: Deathtouch twice destroys once, without the stack
    Given Alice controls "Typhoid Rats", "Gorgon's Head"
    And "Gorgon's Head" is attached to "Typhoid Rats"
    And Bob controls "Drudge Skeletons", "Swamp"
    And "Drudge Skeletons" has 3 +1/+1 counters
    When Alice attacks with "Typhoid Rats"
    And Bob blocks "Typhoid Rats" with "Drudge Skeletons"
    And Bob activates "Drudge Skeletons"
    And the stack resolves
    And the game advances to Alice's combat damage step
    Then "Drudge Skeletons" is tapped
    And "Drudge Skeletons" has no damage
    And the stack is empty
    And "Typhoid Rats" in graveyard triggered 0 times

  @cr:702.8b
  Scenario: Flash twice is flash, and a ban still stops the spell
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD flash, flash
      END
      """
    And Bob has 2 "Test Unit" in hand
    And Alice controls "Rule of Law"
    When Bob casts "Test Unit"
    And the stack resolves
    Then Bob controls 1 "Test Unit"
    And Bob cannot cast "Test Unit" in hand because of restriction

  @cr:702.10d @cr:702.10a
  Scenario: Haste twice lets a new creature attack, and is lost all at once
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD haste, haste
      END
      CARD Test Mire
      COST 0
      TYPE Instant
      ORACLE Target creature loses haste until end of turn.
      END
      """
    And Alice has "Test Unit", "Test Mire" in hand
    When Alice casts "Test Unit"
    And the top of the stack resolves
    Then the stack is empty
    And Alice can attack with "Test Unit"
    When Alice casts "Test Mire" targeting "Test Unit"
    And the stack resolves
    Then Alice cannot attack with "Test Unit"

  Scenario Outline: <keyword> twice keeps off an opponent's spell, and is lost all at once
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD <keyword>, <keyword>
      END
      CARD Test Glare
      COST 0
      TYPE Instant
      SPELL
        lasting this-turn
          affect creature, lose(<keyword>)
      END
      """
    And Bob controls "Test Unit"
    And Alice controls "Mountain"
    And Alice has "Shock", "Test Glare" in hand
    Then Alice cannot cast "Shock" targeting "Test Unit" because of target
    When Alice casts "Test Glare"
    And the stack resolves
    And Alice casts "Shock" targeting "Test Unit"
    And the stack resolves
    Then Bob has "Test Unit" in graveyard

    @cr:702.11h @cr:702.11a
    Examples:
      | keyword  |
      | hexproof |

    @cr:702.18b
    Examples:
      | keyword |
      | shroud  |

  @cr:702.12c @cr:702.12a
  Scenario: Indestructible twice is not used up, and is lost all at once
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD indestructible, indestructible
      END
      CARD Test Glare
      COST 0
      TYPE Instant
      ORACLE Target creature loses indestructible until end of turn.
      END
      """
    And Bob controls "Test Unit"
    And Alice controls 3 "Mountain"
    And Alice has 3 "Shock", "Test Glare" in hand
    When Alice casts "Shock" targeting "Test Unit"
    And the top of the stack resolves
    And Alice casts "Shock" targeting "Test Unit"
    And the top of the stack resolves
    And Alice casts "Shock" targeting "Test Unit"
    And the top of the stack resolves
    Then "Test Unit" has 6 damage
    And the stack is empty
    When Alice casts "Test Glare" targeting "Test Unit"
    And the stack resolves
    Then Bob has "Test Unit" in graveyard

  Scenario Outline: <keyword> twice is stopped by one blocker that would stop it once
    Given the card:
      """
      CARD Test Unit
      COST G
      TYPE Creature
      PT 2/2
      KEYWORD <keyword>, <keyword>
      END
      CARD Test Guard
      COST G
      TYPE Creature
      PT 1/4
      KEYWORD <guard>
      END
      """
    And Alice controls "Test Unit"
    And Bob controls "Test Guard", "Hill Giant"
    When Alice attacks with "Test Unit"
    Then Bob cannot block "Test Unit" with "Hill Giant"
    When Bob blocks "Test Unit" with "Test Guard"
    And combat ends
    Then "Test Guard" has 2 damage
    And Bob has 20 life

    @cr:702.13c @cr:702.13a
    Examples:
      | keyword    | guard    |
      | intimidate | defender |

    @cr:702.28c @cr:702.28a
    Examples:
      | keyword | guard  |
      | shadow  | shadow |

    @cr:702.31c @cr:702.31a
    Examples:
      | keyword      | guard        |
      | horsemanship | horsemanship |

    @cr:702.118c @cr:702.118a
    Examples:
      | keyword | guard    |
      | skulk   | defender |

  @cr:702.14e @cr:702.14b
  Scenario: Swampwalk twice needs only one Swamp, and does need one
    Given Alice controls "Zodiac Snake", "Leshrac's Rite"
    And "Leshrac's Rite" is attached to "Zodiac Snake"
    And Bob controls "Swamp", "Hill Giant", 3 "Forest"
    And Bob has "Beast Within" in hand
    When Alice attacks with "Zodiac Snake"
    Then Bob cannot block "Zodiac Snake" with "Hill Giant"
    When Bob casts "Beast Within" targeting "Swamp"
    And the stack resolves
    Then Bob can block "Zodiac Snake" with "Hill Giant"

  @cr:702.16m
  Scenario: Protection from red twice is lost all at once
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD protection(red), protection(red)
      END
      CARD Test Glare
      COST 0
      TYPE Instant
      SPELL
        lasting this-turn
          affect creature, lose(protection)
      END
      """
    And Bob controls "Test Unit"
    And Alice controls 4 "Mountain"
    And Alice has 2 "Pyroclasm", "Test Glare" in hand
    When Alice casts "Pyroclasm"
    And the stack resolves
    Then "Test Unit" has no damage
    When Alice casts "Test Glare"
    And the stack resolves
    And Alice casts "Pyroclasm"
    And the stack resolves
    Then Bob has "Test Unit" in graveyard

  @cr:702.17c @cr:702.17a @cr:702.9a
  Scenario: Reach twice stops a flyer that a ground creature can't
    Given Alice controls "Air Elemental", "Scryb Sprites"
    And Bob controls "Sporecap Spider", "Hill Giant", "Web"
    And "Web" is attached to "Sporecap Spider"
    When Alice attacks with "Air Elemental", "Scryb Sprites"
    Then Bob cannot block "Air Elemental" with "Hill Giant"
    And Bob can block "Scryb Sprites" with "Sporecap Spider"
    When Bob blocks "Air Elemental" with "Sporecap Spider"
    And combat ends
    Then "Sporecap Spider" has 4 damage
    And Bob has 19 life

  @cr:702.20c @cr:702.20a
  Scenario: With vigilance twice an attacker is neither tapped nor untapped
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 2/2
      KEYWORD vigilance, vigilance
      TRIGGERED becomes-tapped(this) | becomes-untapped(this)
        lose-life you, 1
      END
      """
    And Alice controls "Test Unit"
    When Alice attacks with "Test Unit"
    Then "Test Unit" is untapped
    And the stack is empty
    When combat ends
    Then Alice has 20 life
    And Bob has 18 life

  @cr:702.26p
  Scenario: Phasing twice does not phase a permanent out and back in
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 2/2
      KEYWORD phasing, phasing
      END
      """
    And it is the start of Alice's turn
    And Alice controls "Test Unit"
    Then "Test Unit" is phased out
    When the game advances to Alice's precombat main
    And the game advances to Alice's upkeep
    Then "Test Unit" is not phased out

  @cr:702.23c
  Scenario: Each rampage gives its bonus
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 2/2
      KEYWORD rampage(1), rampage(2)
      END
      """
    And Alice controls "Test Unit"
    And Bob controls 3 "Wall of Wood"
    And Alice will answer "order-triggers" with any order
    When Alice attacks with "Test Unit"
    And Bob blocks "Test Unit" with 3 "Wall of Wood"
    Then the stack has 2 objects
    When the stack resolves
    Then "Test Unit" is 8/8

  @cr:702.25b
  Scenario: Flanking twice shrinks the blocker twice
    Given Alice controls "Benalish Cavalry", "Cavalry Master"
    And Bob controls "Hill Giant"
    And Alice will answer "order-triggers" with any order
    When Alice attacks with "Benalish Cavalry"
    And Bob blocks "Benalish Cavalry" with "Hill Giant"
    Then the stack has 2 objects
    When the stack resolves
    Then "Hill Giant" is 1/1

  @cr:702.38b
  Scenario: One card can be revealed for each amplify
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature — Bear
      PT 1/1
      KEYWORD amplify(1), amplify(2)
      END
      """
    And Alice has "Test Unit", "Grizzly Bears" in hand
    And Alice will answer "choose" with "Grizzly Bears"
    And Alice will answer "choose" with "Grizzly Bears"
    And Alice will answer "replacement" with ability 1 of "Test Unit"
    When Alice casts "Test Unit"
    And the stack resolves
    Then "Test Unit" has 3 +1/+1 counters

  @cr:702.39b
  Scenario: Provoke twice calls out two blockers
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 2/2
      KEYWORD provoke, provoke
      END
      """
    And Alice controls "Test Unit"
    And Bob controls tapped "Hill Giant", tapped "Gray Ogre"
    And Alice will answer "order-triggers" with any order
    And Alice will answer "target" with "Hill Giant"
    And Alice will answer "target" with "Gray Ogre"
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    When Alice attacks with "Test Unit"
    And the stack resolves
    Then Bob cannot block "Test Unit" with "Hill Giant" because of restriction
    And Bob can block "Test Unit" with "Hill Giant", "Gray Ogre"

  @cr:702.43b
  Scenario: Each modular brings its counters, and each passes on all of them
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Artifact Creature
      PT 0/0
      KEYWORD modular(1), modular(2)
      END
      """
    And Alice controls 3 "Swamp"
    And Alice has "Test Unit", "Murder" in hand
    And Alice controls "Ornithopter"
    And Alice will answer "order-triggers" with any order
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    And Alice will answer "replacement" with ability 1 of "Test Unit"
    When Alice casts "Test Unit"
    And the stack resolves
    Then "Test Unit" is 3/3
    When Alice casts "Murder" targeting "Test Unit"
    And the stack resolves
    Then "Ornithopter" has 6 +1/+1 counters

  @cr:702.44d
  Scenario: Sunburst twice counts each color twice
    Given the card:
      """
      CARD Test Unit
      COST 3
      TYPE Artifact Creature
      PT 0/0
      KEYWORD sunburst, sunburst
      END
      """
    And Alice has "Test Unit" in hand
    And Alice controls 2 "Forest", "Island"
    And Alice will answer "replacement" with ability 1 of "Test Unit"
    When Alice casts "Test Unit"
    And the stack resolves
    Then "Test Unit" has 4 +1/+1 counters

  @cr:702.45b
  Scenario: Each bushido gives its bonus
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD bushido(1), bushido(2)
      END
      """
    And Bob controls "Test Unit"
    And Alice controls "Hill Giant"
    And Bob will answer "order-triggers" with any order
    When Alice attacks with "Hill Giant"
    And Bob blocks "Hill Giant" with "Test Unit"
    Then the stack has 2 objects
    When the stack resolves
    Then "Test Unit" is 4/4

  @cr:702.46b
  Scenario: Soulshift twice returns two Spirits
    Given Alice controls "Forked-Branch Garami"
    And Alice controls 3 "Swamp"
    And Alice has "Murder" in hand
    And Alice has "Lantern Kami", "Geist of Saint Traft" in graveyard
    And Alice will answer "order-triggers" with any order
    And Alice will answer "target" with "Lantern Kami"
    And Alice will answer "target" with "Geist of Saint Traft"
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    When Alice casts "Murder" targeting "Forked-Branch Garami"
    And the stack resolves
    Then Alice has "Lantern Kami", "Geist of Saint Traft" in hand

  @cr:702.56b
  Scenario: Each replicate counts only its own payments
    Given the card:
      """
      CARD Test Boon
      COST 0
      TYPE Instant
      KEYWORD replicate({R}), replicate({G})
      SPELL
        gain-life you, 1
      END
      """
    And Alice has "Test Boon" in hand
    And Alice controls 2 "Mountain", "Forest"
    And Alice will answer "order-triggers" with any order
    When Alice casts "Test Boon" using replicate {R} 2 times and replicate {G}
    Then the stack has 3 objects
    When the stack resolves
    Then Alice has 24 life

  @cr:702.58b
  Scenario: Graft twice brings both lots of counters, and moves two
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 0/0
      KEYWORD graft(1), graft(2)
      END
      """
    And Alice controls 2 "Forest"
    And Alice has "Test Unit", "Grizzly Bears" in hand
    And Alice will answer "order-triggers" with any order
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    And Alice will answer "replacement" with ability 1 of "Test Unit"
    When Alice casts "Test Unit"
    And the stack resolves
    Then "Test Unit" is 3/3
    When Alice casts "Grizzly Bears"
    And the stack resolves
    Then "Test Unit" is 1/1
    And "Grizzly Bears" is 4/4

  @cr:702.60b
  Scenario: Ripple twice looks at two lots of cards
    Given the card:
      """
      CARD Test Boon
      COST 0
      TYPE Instant
      KEYWORD ripple(1), ripple(1)
      SPELL
        gain-life you, 1
      END
      """
    And Alice has "Test Boon" in hand
    And Alice has "Forest", "Island", "Swamp" on top of her library
    And Alice will answer "order-triggers" with any order
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    When Alice casts "Test Boon"
    Then the stack has 3 objects
    When the stack resolves
    Then Alice has "Swamp" on top of her library
    And "Island" was revealed

  @cr:702.61c
  Scenario: Split second twice ends with its spell
    Given the card:
      """
      CARD Test Boon
      COST 0
      TYPE Instant
      KEYWORD split-second, split-second
      SPELL
        gain-life you, 1
      END
      """
    And Alice has "Test Boon" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Alice casts "Test Boon"
    Then Bob cannot cast "Shock" targeting Alice because of restriction
    When the top of the stack resolves
    Then Bob can cast "Shock" targeting Alice
    And Alice has 21 life

  @cr:702.63c
  Scenario: Vanishing twice brings both lots of counters, and removes two in a turn
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD vanishing(2), vanishing(3)
      END
      """
    And Alice has "Test Unit" in hand
    And Alice will answer "order-triggers" with any order
    And Alice will answer "replacement" with ability 1 of "Test Unit"
    When Alice casts "Test Unit"
    And the stack resolves
    Then "Test Unit" has 5 time counters
    When the game advances to Alice's draw step
    Then "Test Unit" has 3 time counters

  @cr:702.66c
  Scenario: With delve twice a card still pays for one mana
    Given the card:
      """
      CARD Test Unit
      COST 2
      TYPE Creature
      PT 1/1
      KEYWORD delve, delve
      END
      """
    And Alice has "Test Unit" in hand
    And Alice has "Shock", "Fog" in graveyard
    Then Alice cannot cast "Test Unit" paying with "Shock" in graveyard because of cost
    When Alice casts "Test Unit" paying with "Shock", "Fog"
    And the stack resolves
    Then Alice has "Shock", "Fog" in exile
    And Alice controls "Test Unit"

  @cr:702.67c
  Scenario: Either of two fortify abilities will do
    Given the card:
      """
      CARD Test Wall
      COST 0
      TYPE Artifact — Fortification
      KEYWORD fortify({R}), fortify({G})
      END
      """
    And Alice controls "Test Wall", "Mountain", "Forest"
    When Alice uses fortify {G} of "Test Wall" targeting "Mountain"
    And the stack resolves
    Then "Test Wall" is attached to "Mountain"
    And "Mountain" is untapped
    When Alice uses fortify {R} of "Test Wall" targeting "Forest"
    And the stack resolves
    Then "Test Wall" is attached to "Forest"

  Scenario Outline: <keywords> both trigger for an unblocked attack
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD <keywords>
      END
      """
    And Alice controls "Test Unit"
    And Alice will answer "order-triggers" with any order
    When Alice attacks with "Test Unit"
    And combat ends
    Then "Test Unit" triggered 2 times
    And Bob has <life> life
    And Bob has <exiled> cards in exile

    @cr:702.68b
    Examples:
      | keywords             | life | exiled |
      | frenzy(1), frenzy(2) | 16   | 0      |

    @cr:702.105b
    Examples:
      | keywords           | life | exiled |
      | dethrone, dethrone | 17   | 0      |

    @cr:702.115b
    Examples:
      | keywords       | life | exiled |
      | ingest, ingest | 19   | 2      |

    @cr:702.121b
    Examples:
      | keywords     | life | exiled |
      | melee, melee | 17   | 0      |

  @cr:702.69b
  Scenario: Gravestorm twice makes two copies for each permanent
    Given the card:
      """
      CARD Test Boon
      COST 0
      TYPE Instant
      KEYWORD gravestorm, gravestorm
      SPELL
        gain-life you, 1
      END
      """
    And Alice controls "Mountain"
    And Alice has "Shock", "Test Boon" in hand
    And Bob controls "Grizzly Bears"
    And Alice will answer "order-triggers" with any order
    When Alice casts "Shock" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Test Boon"
    And the stack resolves
    Then Alice has 23 life

  @cr:702.78b
  Scenario: Conspire twice takes four creatures, and makes two copies
    Given the card:
      """
      CARD Test Boon
      COST G
      TYPE Instant
      KEYWORD conspire, conspire
      SPELL
        gain-life you, 1
      END
      """
    And Alice has "Test Boon" in hand
    And Alice controls "Forest", 4 "Grizzly Bears"
    And Alice will answer "order-triggers" with any order
    When Alice casts "Test Boon" using conspire and conspire
    And the stack resolves
    Then Alice has 23 life
    And Alice controls 4 tapped "Grizzly Bears"

  @cr:702.80d
  Scenario: Wither twice gives one counter for each damage
    Given Alice controls "Harvest Gwyllion", "Blight Sickle"
    And "Blight Sickle" is attached to "Harvest Gwyllion"
    And Bob controls "Wall of Stone"
    When Alice attacks with "Harvest Gwyllion"
    And Bob blocks "Harvest Gwyllion" with "Wall of Stone"
    And combat ends
    Then "Wall of Stone" has 3 -1/-1 counters
    And "Wall of Stone" has no damage

  @cr:702.85c
  Scenario: Maelstrom Wanderer cascades twice, and the first find resolves before the second is sought
    Given Alice controls 6 "Forest", "Island", "Mountain"
    And Alice has "Maelstrom Wanderer" in hand
    And Alice has "Grizzly Bears", "Forest", "Hill Giant" on top of her library
    And Alice will answer "order-triggers" with any order
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    When Alice casts "Maelstrom Wanderer"
    Then the stack has 3 objects
    When the top of the stack resolves
    And the top of the stack resolves
    Then Alice controls "Grizzly Bears"
    And Alice has "Forest", "Hill Giant" on top of her library
    And the stack has 2 objects
    When the stack resolves
    Then Alice controls "Hill Giant", "Maelstrom Wanderer"

  @cr:702.86b
  Scenario: Each annihilator takes its toll
    Given Alice controls "Ulamog's Crusher", "Eldrazi Conscription"
    And "Eldrazi Conscription" is attached to "Ulamog's Crusher"
    And Bob controls 5 "Forest"
    And Alice will answer "order-triggers" with any order
    When Alice attacks with "Ulamog's Crusher"
    Then the stack has 2 objects
    When the stack resolves
    Then Bob controls 1 "Forest"
    And it is Alice's declare attackers step

  @cr:702.88c
  Scenario: A spell with rebound twice comes back once
    Given the card:
      """
      CARD Test Boon
      COST 0
      TYPE Instant
      KEYWORD rebound, rebound
      SPELL
        gain-life you, 1
      END
      """
    And Alice has "Test Boon" in hand
    And Alice will answer "may" with yes
    And Alice will answer "replacement" with ability 1 of "Test Boon"
    When Alice casts "Test Boon"
    And the stack resolves
    And the game advances to Alice's upkeep
    Then the stack has 1 object
    When the stack resolves
    Then Alice has 22 life
    And Alice has "Test Boon" in graveyard

  @cr:702.91b
  Scenario: Battle cry twice gives the others two power
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD battle-cry, battle-cry
      END
      """
    And Alice controls "Test Unit", "Grizzly Bears"
    And Alice will answer "order-triggers" with any order
    When Alice attacks with "Test Unit", "Grizzly Bears"
    Then the stack has 2 objects
    When the stack resolves
    Then "Grizzly Bears" is 4/2
    And "Test Unit" is 1/1

  @cr:702.101b
  Scenario: Each extort is paid or declined by itself
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD extort, extort
      END
      """
    And Alice controls "Test Unit", 2 "Swamp"
    And Alice has "Ornithopter" in hand
    And Alice will answer "order-triggers" with any order
    And Alice will answer "may" with no
    And Alice will answer "may" with yes
    When Alice casts "Ornithopter"
    Then the stack has 3 objects
    When the stack resolves
    Then Alice has 21 life
    And Bob has 19 life
    And Alice controls 1 tapped "Swamp"

  @cr:702.116b
  Scenario: Myriad twice sends two copies at the other opponent
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 2/2
      KEYWORD myriad, myriad
      END
      """
    And the players are Alice, Bob and Carol
    And Alice controls "Test Unit"
    And Alice will answer "order-triggers" with any order
    And Alice will answer "order-triggers" with any order
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    When Alice attacks Bob with "Test Unit"
    And combat ends
    Then Bob has 18 life
    And Carol has 16 life
    And Alice controls 1 "Test Unit"

  @cr:702.125c
  Scenario: Undaunted twice counts each opponent twice
    Given the card:
      """
      CARD Test Boon
      COST 5
      TYPE Sorcery
      KEYWORD undaunted, undaunted
      SPELL
        gain-life you, 1
      END
      """
    And the players are Alice, Bob and Carol
    And Alice controls 5 "Forest"
    And Alice has "Test Boon" in hand
    When Alice casts "Test Boon"
    And the stack resolves
    Then Alice controls 1 tapped "Forest"

  @cr:702.126c
  Scenario: With improvise twice an artifact still pays for one mana
    Given the card:
      """
      CARD Test Unit
      COST 2
      TYPE Creature
      PT 1/1
      KEYWORD improvise, improvise
      END
      """
    And Alice has "Test Unit" in hand
    And Alice controls "Ornithopter", "Bonesplitter"
    Then Alice cannot cast "Test Unit" paying with "Ornithopter" because of cost
    When Alice casts "Test Unit" paying with "Ornithopter", "Bonesplitter"
    And the stack resolves
    Then Alice controls "Test Unit", tapped "Ornithopter", tapped "Bonesplitter"

  @cr:702.130b
  Scenario: Each afflict costs its life
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD afflict(1), afflict(2)
      END
      """
    And Alice controls "Test Unit"
    And Bob controls "Wall of Wood"
    And Alice will answer "order-triggers" with any order
    When Alice attacks with "Test Unit"
    And Bob blocks "Test Unit" with "Wall of Wood"
    Then the stack has 2 objects
    When the stack resolves
    Then Bob has 17 life
    And it is Alice's declare blockers step

  @cr:702.135b
  Scenario: Each afterlife leaves its Spirits
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD afterlife(1), afterlife(2)
      END
      """
    And Alice controls "Test Unit"
    And Alice controls "Mountain"
    And Alice has "Shock" in hand
    And Alice will answer "order-triggers" with any order
    When Alice casts "Shock" targeting "Test Unit"
    And the top of the stack resolves
    Then the stack has 2 objects
    When the stack resolves
    Then Alice controls 3 "Spirit"

  @cr:702.136b
  Scenario: Riot twice can give both a counter and haste
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD riot, riot
      END
      """
    And Alice has "Test Unit" in hand
    And Alice will answer "may" with yes
    And Alice will answer "may" with no
    And Alice will answer "replacement" with ability 1 of "Test Unit"
    When Alice casts "Test Unit"
    And the stack resolves
    Then "Test Unit" is 2/2
    And "Test Unit" has haste

  @cr:702.149b
  Scenario: Training twice gives two counters, though the first closes the gap
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD training, training
      END
      """
    And Alice controls "Test Unit", "Grizzly Bears"
    And Alice will answer "order-triggers" with any order
    When Alice attacks with "Test Unit", "Grizzly Bears"
    And the stack resolves
    Then "Test Unit" is 3/3

  @cr:702.152b
  Scenario: Of two blitz abilities only the one that was paid does anything
    Given the card:
      """
      CARD Test Unit
      COST 5
      TYPE Creature
      PT 1/1
      KEYWORD blitz({R}), blitz({G})
      END
      """
    And Alice has "Test Unit" in hand
    And Alice controls "Mountain", "Forest"
    Then Alice cannot cast "Test Unit" using blitz {R} and blitz {G}
    When Alice casts "Test Unit" using blitz {G}
    And the stack resolves
    And the game advances to Alice's end step
    Then the stack has 1 object
    And "Mountain" is untapped
    When the stack resolves
    Then Alice has "Test Unit" in graveyard
    And Alice has 1 card in hand

  @cr:702.153b
  Scenario: Paying one of two casualty costs makes one copy
    Given the card:
      """
      CARD Test Boon
      COST 0
      TYPE Instant
      KEYWORD casualty(1), casualty(1)
      SPELL
        gain-life you, 1
      END
      """
    And Alice has "Test Boon" in hand
    And Alice controls 2 "Grizzly Bears"
    When Alice casts "Test Boon" using casualty
    And the stack resolves
    Then Alice has 22 life
    And Alice controls 1 "Grizzly Bears"

  @cr:702.154d
  Scenario: Enlist twice takes the power of two helpers, each once
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD enlist, enlist
      END
      """
    And Alice controls "Test Unit", "Grizzly Bears", "Hill Giant"
    And Alice will answer "choose" with "Grizzly Bears"
    And Alice will answer "choose" with "Hill Giant"
    And Alice will answer "order-triggers" with any order
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    When Alice attacks with "Test Unit"
    And the stack resolves
    Then "Test Unit" is 6/1

  @cr:702.155c
  Scenario: A Saga with read ahead twice starts at the one chapter that was chosen
    Given the card:
      """
      CARD Test Tale
      COST 0
      TYPE Enchantment — Saga
      KEYWORD read-ahead, read-ahead
      TRIGGERED chapter(1)
        gain-life you, 1
      TRIGGERED chapter(2)
        gain-life you, 2
      TRIGGERED chapter(3)
        gain-life you, 4
      END
      """
    And Alice has "Test Tale" in hand
    And Alice will answer "number" with 2
    When Alice casts "Test Tale"
    And the stack resolves
    Then "Test Tale" has 2 lore counters
    And Alice has 22 life

  @cr:702.157b
  Scenario: Each squad counts only its own payments
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD squad({R}), squad({G})
      END
      """
    And Alice has "Test Unit" in hand
    And Alice controls 2 "Mountain", "Forest"
    And Alice will answer "order-triggers" with any order
    When Alice casts "Test Unit" using squad {R} 2 times and squad {G}
    And the stack resolves
    Then Alice controls 4 "Test Unit"

  @cr:702.175b
  Scenario: Paying one of two offspring costs makes one token
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 3/3
      KEYWORD offspring({R}), offspring({G})
      END
      """
    And Alice has "Test Unit" in hand
    And Alice controls "Mountain", "Forest"
    When Alice casts "Test Unit" using offspring {G}
    And the stack resolves
    Then Alice controls 2 "Test Unit"
    And "Mountain" is untapped

  @cr:702.191b
  Scenario: Increment twice triggers twice, and the second looks at the new size
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD increment, increment
      END
      """
    And Alice controls "Test Unit"
    And Alice controls 2 "Forest"
    And Alice has "Grizzly Bears" in hand
    And Alice will answer "order-triggers" with any order
    When Alice casts "Grizzly Bears"
    Then the stack has 3 objects
    When the stack resolves
    Then "Test Unit" is 2/2
