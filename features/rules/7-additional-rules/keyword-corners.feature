Feature: Corners of keyword abilities

  @cr:702.1b
  Scenario: A granted keyword's number follows the game
    Given the card:
      """
      CARD Test Banner
      COST 0
      TYPE Enchantment
      STATIC
        affect creature & controlled-by(you)
          gain absorb(count(Forest))
      END
      """
    And Alice controls "Test Banner", "Hill Giant", "Forest"
    And Alice has "Forest" in hand
    And Bob controls 2 "Mountain"
    And Bob has 2 "Shock" in hand
    When Bob casts "Shock" targeting "Hill Giant"
    And the stack resolves
    Then "Hill Giant" has 1 damage
    When Alice plays "Forest"
    And Bob casts "Shock" targeting "Hill Giant"
    And the stack resolves
    Then "Hill Giant" has 1 damage

  @cr:702.3a
  Scenario: A Wall can attack as soon as it has lost defender
    Given Alice controls "Wall of Swords", "Island"
    And Alice has "Gift of Tusks" in hand
    Then Alice cannot attack with "Wall of Swords"
    When Alice casts "Gift of Tusks" targeting "Wall of Swords"
    And the stack resolves
    And Alice attacks with "Wall of Swords"
    And combat ends
    Then Bob has 17 life

  Scenario Outline: <keyword> adds a damage step, and puts nothing on the stack
    Given Alice controls "<card>", "Hill Giant"
    When Alice attacks with "<card>", "Hill Giant"
    And the game advances to Alice's first-strike damage step
    Then Bob has 18 life
    And the stack is empty
    When combat ends
    Then Bob has <life> life
    And "<card>" triggered 0 times

    @cr:702.4a
    Examples:
      | keyword       | life | card                 |
      | double-strike | 13   | Hearthfire Hobgoblin |

    @cr:702.7a
    Examples:
      | keyword      | life | card            |
      | first-strike | 15   | Youthful Knight |

  @cr:702.15a @cr:702.90a @cr:702.164a @cr:120.3g @cr:120.3
  Scenario: Lifelink, infect and toxic are results of the damage, with nothing to respond to
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 2/2
      KEYWORD lifelink, infect, toxic(3)
      END
      """
    And Alice controls "Test Unit"
    When Alice attacks with "Test Unit"
    And the game advances to Alice's combat damage step
    Then the stack is empty
    And Alice has 22 life
    And Bob has 20 life
    And Bob has 5 poison counters

  @cr:702.11f
  Scenario: Hexproof from two colors keeps off each, and no third
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 3/3
      ORACLE Hexproof from red and from black
      END
      """
    And Bob controls "Test Unit"
    And Alice controls "Mountain", 3 "Swamp", "Island"
    And Alice has "Shock", "Murder", "Unsummon" in hand
    Then Alice cannot cast "Shock" targeting "Test Unit" because of target
    And Alice cannot cast "Murder" targeting "Test Unit" because of target
    And Alice can cast "Unsummon" targeting "Test Unit"

  @cr:702.11g
  Scenario: Hexproof from each color lets a colorless source through
    Given Bob controls "Breaker of Creation"
    And Alice controls "Mountain", "Island"
    And Alice has "Shock", "Unsummon" in hand
    And Alice controls "Rod of Ruin", 3 "Forest"
    Then Alice cannot cast "Shock" targeting "Breaker of Creation" because of target
    And Alice cannot cast "Unsummon" targeting "Breaker of Creation" because of target
    And Alice can activate "Rod of Ruin" targeting "Breaker of Creation"

  @cr:702.14a
  Scenario: Landwalk may name a supertype with a land type
    Given the players are Alice, Bob and Carol
    And Alice controls "Legions of Lim-Dûl" as "first", "Legions of Lim-Dûl" as "second"
    And Bob controls "Swamp", "Snow-Covered Forest", "Hill Giant"
    And Carol controls "Snow-Covered Swamp", "Gray Ogre"
    When Alice attacks Bob with "first"
    And Alice attacks Carol with "second"
    Then Bob can block "first" with "Hill Giant"
    And Carol cannot block "second" with "Gray Ogre"

  @cr:702.16g
  Scenario: Changing one color word of Paladin en-Vec leaves the other protection
    Given Bob controls "Paladin en-Vec"
    And Alice controls "Island", "Mountain", 3 "Swamp", "Forest"
    And Alice has "Sleight of Mind", "Shock", "Murder", "Giant Growth" in hand
    And Alice will answer "color" with red
    And Alice will answer "color" with green
    Then Alice cannot cast "Shock" targeting "Paladin en-Vec" because of target
    When Alice casts "Sleight of Mind" targeting "Paladin en-Vec"
    And the stack resolves
    Then Alice can cast "Shock" targeting "Paladin en-Vec"
    And Alice cannot cast "Murder" targeting "Paladin en-Vec" because of target
    And Alice cannot cast "Giant Growth" targeting "Paladin en-Vec" because of target

  @cr:702.16h
  Scenario: Iridescent Angel is open only to colorless sources
    Given Bob controls "Iridescent Angel"
    And Alice controls "Mountain", "Island", "Plains", 3 "Swamp", "Forest"
    And Alice has "Shock", "Unsummon", "Swords to Plowshares", "Murder", "Giant Growth" in hand
    And Alice controls "Rod of Ruin"
    Then Alice cannot cast "Shock" targeting "Iridescent Angel" because of target
    And Alice cannot cast "Unsummon" targeting "Iridescent Angel" because of target
    And Alice cannot cast "Swords to Plowshares" targeting "Iridescent Angel" because of target
    And Alice cannot cast "Murder" targeting "Iridescent Angel" because of target
    And Alice cannot cast "Giant Growth" targeting "Iridescent Angel" because of target
    When Alice activates "Rod of Ruin" targeting "Iridescent Angel"
    And the stack resolves
    Then "Iridescent Angel" has 1 damage

  @cr:702.16i
  Scenario: Protection from each opponent covers both of them, and not its controller
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 3/3
      KEYWORD protection(controlled-by(opponent))
      END
      """
    And the players are Alice, Bob and Carol
    And Alice controls "Test Unit"
    And Alice controls "Mountain"
    And Alice has "Shock" in hand
    And Bob controls "Island"
    And Bob has "Unsummon" in hand
    And Carol controls 3 "Swamp"
    And Carol has "Murder" in hand
    Then Bob cannot cast "Unsummon" targeting "Test Unit" because of target
    And Carol cannot cast "Murder" targeting "Test Unit" because of target
    And Alice can cast "Shock" targeting "Test Unit"

  @cr:702.22a
  Scenario: Banding puts nothing on the stack, and one blocker stops the whole band
    Given Alice controls "Benalish Hero", "Hill Giant"
    And Bob controls "Wall of Wood"
    When Alice attacks with a band of "Benalish Hero", "Hill Giant"
    And Bob blocks "Benalish Hero" with "Wall of Wood"
    Then the stack is empty
    And "Hill Giant" is blocked
    And it is Alice's declare blockers step

  @cr:702.26h
  Scenario: An Aura that is phased out with its creature comes back with it, and not in its own controller's turn
    Given the card:
      """
      CARD Test Mist
      COST 0
      TYPE Instant
      SPELL
        phase-out creature | Aura
      END
      """
    And Alice controls "Grizzly Bears"
    And Bob controls "Pacifism"
    And "Pacifism" is attached to "Grizzly Bears"
    And Alice has "Test Mist" in hand
    When Alice casts "Test Mist"
    And the stack resolves
    And the game advances to Bob's upkeep
    Then "Pacifism" is phased out
    When the game advances to Alice's upkeep
    Then "Pacifism" is not phased out
    And "Pacifism" is attached to "Grizzly Bears"

  @cr:702.26j
  Scenario: Phasing in is not becoming attached
    Given the card:
      """
      CARD Test Blade
      COST 0
      TYPE Artifact — Equipment
      KEYWORD equip({0})
      TRIGGERED becomes-attached(this, creature)
        gain-life you, 1
      END
      """
    And Alice controls "Test Blade", "Grizzly Bears"
    And Alice controls 2 "Island"
    And Alice has "Reality Ripple" in hand
    When Alice equips "Test Blade" to "Grizzly Bears"
    And the stack resolves
    And Alice casts "Reality Ripple" targeting "Grizzly Bears"
    And the stack resolves
    And the game advances to Alice's draw step
    Then "Test Blade" is attached to "Grizzly Bears"
    And Alice has 21 life

  @cr:702.26m
  Scenario: Under Stasis nothing phases in or out
    Given Bob controls "Stasis"
    And Alice controls "Breezekeeper", "Grizzly Bears"
    And Alice controls 2 "Island"
    And Alice has "Reality Ripple" in hand
    And Bob controls "Island"
    And Bob will answer "may" with yes
    When Alice casts "Reality Ripple" targeting "Grizzly Bears"
    And the stack resolves
    And the game advances to Alice's upkeep
    Then "Grizzly Bears" is phased out
    And "Breezekeeper" is not phased out

  Scenario Outline: A permanent still has <keyword>, and can't use it
    Given Alice controls "<card>", "Grizzly Bears", 2 "Underground Sea", "Tundra"
    Then "<card>" has <keyword>
    And "<card>" has abilities
    And Alice cannot use <keyword> of "<card>" on the battlefield

    @cr:702.29b
    Examples:
      | keyword | card            |
      | cycling | Sandbar Merfolk |

    @cr:702.53b
    Examples:
      | keyword   | card              |
      | transmute | Dimir Infiltrator |

    @cr:702.77b
    Examples:
      | keyword   | card           |
      | reinforce | Mosquito Guard |

  @cr:702.30b
  Scenario: The echo of an old card is its mana cost
    Given Alice controls 2 "Forest"
    And Alice has "Albino Troll" in hand
    And Alice controls "Forest"
    And Alice will answer "may" with yes
    When Alice casts "Albino Troll"
    And the stack resolves
    And the game advances to Alice's draw step
    Then Alice controls "Albino Troll", 2 tapped "Forest"

  @cr:702.33e @cr:607.2i
  Scenario: Each ability of Thornscape Battlemage looks at its own kicker
    Given Alice controls 3 "Forest"
    And Alice has "Thornscape Battlemage" in hand
    And Alice controls "Plains", "Mountain"
    And Bob controls "Ornithopter", "Grizzly Bears"
    When Alice casts "Thornscape Battlemage" using kicker {W}
    And the top of the stack resolves
    Then the stack has 1 object
    When the stack resolves
    Then Bob has "Ornithopter" in graveyard
    And Bob controls "Grizzly Bears"
    And Bob has 20 life

  @cr:702.33g
  Scenario: Probe has a target only if it is kicked
    Given Alice controls 3 "Island"
    And Alice has "Probe" in hand
    And Alice controls 2 "Swamp"
    And Bob has 2 "Forest" in hand
    Then Alice can cast "Probe" using kicker targeting Bob
    When Alice casts "Probe"
    And the stack resolves
    Then Alice was never asked "target"
    And Bob has 2 cards in hand
    And Alice has 1 card in hand

  @cr:702.35c
  Scenario: What discarded a madness card finds it in the graveyard
    Given the card:
      """
      CARD Test Purge
      COST 0
      TYPE Artifact
      ACTIVATED {0}
        discard you, 1, as: $card
        delayed beginning-of(end, of: player)
          move $card, hand
      END
      """
    And Alice controls "Test Purge"
    And Alice has "Fiery Temper" in hand
    When Alice activates "Test Purge"
    And the stack resolves
    Then Alice has "Fiery Temper" in graveyard
    When the game advances to Alice's end step
    And the stack resolves
    Then Alice has "Fiery Temper" in hand

  @cr:702.49b
  Scenario: A ninja is shown to the opponent while its ability waits
    Given Alice controls "Grizzly Bears", 2 "Island"
    And Alice has "Ninja of the Deep Hours" in hand
    When Alice attacks with "Grizzly Bears"
    And Bob declines to block
    Then Bob cannot see "Ninja of the Deep Hours"
    When Alice uses ninjutsu of "Ninja of the Deep Hours"
    Then Bob can see "Ninja of the Deep Hours"
    And the stack has 1 object

  @cr:702.54b
  Scenario: Bloodthirst X adds up the damage to all opponents, and leaves out its controller's
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Mountain", 7 "Forest"
    And Alice has "Shock", "Lightning Bolt", "Shock", "Petrified Wood-Kin" in hand
    When Alice casts "Shock" targeting Bob
    And the stack resolves
    And Alice casts "Lightning Bolt" targeting Carol
    And the stack resolves
    And Alice casts "Shock" targeting Alice
    And the stack resolves
    And Alice casts "Petrified Wood-Kin"
    And the stack resolves
    Then "Petrified Wood-Kin" has 5 +1/+1 counters

  @cr:702.62d
  Scenario: A tax is paid for a spell that comes out of suspense
    Given Alice controls 2 "Mountain"
    And Alice has "Rift Bolt" in hand
    And Bob controls "Sphere of Resistance"
    And Alice will answer "may" with yes
    And Alice will answer "target" with Bob
    When Alice uses suspend of "Rift Bolt"
    And the game advances to Alice's draw step
    Then Bob has 17 life
    And Alice controls 1 tapped "Mountain"

  @cr:702.88b
  Scenario: A tax is paid for a spell that rebounds
    Given Alice controls 4 "Mountain"
    And Alice has "Staggershock" in hand
    And Bob controls "Sphere of Resistance"
    And Alice will answer "may" with yes
    And Alice will answer "target" with Bob
    When Alice casts "Staggershock" targeting Bob
    And the stack resolves
    And the game advances to Alice's draw step
    Then Bob has 16 life
    And Alice controls 1 tapped "Mountain"

  @cr:702.63b
  Scenario: Vanishing with no number brings no counters, and still counts down
    Given the card:
      """
      CARD Test Relic
      COST 0
      TYPE Artifact
      ORACLE Vanishing
      END
      """
    And Alice has "Test Relic" in hand
    And Bob controls "Test Relic"
    And Bob's "Test Relic" has 1 time counter
    When Alice casts "Test Relic"
    And the stack resolves
    And the game advances to Alice's draw step
    Then Alice's "Test Relic" has no counters
    And Bob has "Test Relic" in graveyard

  @cr:702.66b
  Scenario: Delve pays for a tax, and goes with an alternative cost
    Given the card:
      """
      CARD Test Unit
      COST 5
      TYPE Creature
      PT 1/1
      KEYWORD delve, dash({1})
      END
      """
    And Alice has "Test Unit" in hand
    And Alice has "Shock", "Fog" in graveyard
    And Bob controls "Sphere of Resistance"
    When Alice casts "Test Unit" using dash paying with "Shock", "Fog"
    And the stack resolves
    Then "Test Unit" has haste
    And Alice has "Shock", "Fog" in exile

  @cr:702.126b
  Scenario: Improvise pays for a tax, and goes with an alternative cost
    Given the card:
      """
      CARD Test Unit
      COST 5
      TYPE Creature
      PT 1/1
      KEYWORD improvise, dash({1})
      END
      """
    And Alice has "Test Unit" in hand
    And Alice controls "Ornithopter", "Bonesplitter"
    And Bob controls "Sphere of Resistance"
    When Alice casts "Test Unit" using dash paying with "Ornithopter", "Bonesplitter"
    And the stack resolves
    Then "Test Unit" has haste
    And Alice controls tapped "Ornithopter", tapped "Bonesplitter"

  @cr:607.2k
  Scenario: A champion returns only the card that it exiled itself
    Given Alice controls 5 "Plains", "Grizzly Bears"
    And Alice has "Runeclaw Bear" in exile
    And Alice controls 3 "Swamp"
    And Alice has "Changeling Hero", "Murder" in hand
    And Alice will answer "may" with yes
    When Alice casts "Changeling Hero"
    And the stack resolves
    Then Alice has "Grizzly Bears" in exile
    When Alice casts "Murder" targeting "Changeling Hero"
    And the stack resolves
    Then Alice controls "Grizzly Bears"
    And Alice has "Runeclaw Bear" in exile

  @cr:702.75b
  Scenario: An old hideaway card enters tapped and looks at four cards
    Given Alice controls 2 "Island"
    And Alice has "Watcher for Tomorrow" in hand
    And Alice has "Shock", "Fog", "Murder", "Unsummon", "Swamp" on top of her library
    When Alice casts "Watcher for Tomorrow"
    And the stack resolves
    Then Alice is asked "choose" with options "Shock", "Fog", "Murder", "Unsummon"
    And "Watcher for Tomorrow" is tapped

  @cr:702.80b
  Scenario: A sacrificed source keeps the wither that it last had
    Given the card:
      """
      CARD Test Curse
      COST 0
      TYPE Instant
      ORACLE Target creature gains wither until end of turn.
      END
      """
    And Alice controls "Mogg Fanatic"
    And Bob controls "Hill Giant"
    And Alice has "Test Curse" in hand
    When Alice casts "Test Curse" targeting "Mogg Fanatic"
    And the stack resolves
    And Alice activates "Mogg Fanatic" targeting "Hill Giant"
    And the stack resolves
    Then "Hill Giant" is 2/2
    And "Hill Giant" has no damage

  @cr:702.80c
  Scenario: Wither works on a spell
    Given Alice controls 3 "Mountain"
    And Alice has "Puncture Blast" in hand
    And Bob controls "Craw Wurm"
    When Alice casts "Puncture Blast" targeting "Craw Wurm"
    And the stack resolves
    Then "Craw Wurm" is 3/1
    And "Craw Wurm" has no damage

  @cr:702.89b
  Scenario: Hyena Umbra, printed with the older name of its keyword, has umbra armor
    Given Alice controls "Grizzly Bears", "Hyena Umbra"
    And "Hyena Umbra" is attached to "Grizzly Bears"
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    Then "Hyena Umbra" has umbra armor
    When Bob casts "Murder" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice controls "Grizzly Bears"
    And Alice has "Hyena Umbra" in graveyard

  @cr:702.95c
  Scenario: Soulbond pairs nothing once the newcomer has changed sides
    Given Alice controls "Wolfir Silverheart"
    And Alice controls 2 "Forest"
    And Alice has "Grizzly Bears" in hand
    And Bob controls 5 "Mountain"
    And Bob has "Act of Aggression" in hand
    When Alice casts "Grizzly Bears"
    And the top of the stack resolves
    And Bob casts "Act of Aggression" targeting "Grizzly Bears"
    And the stack resolves
    Then "Wolfir Silverheart" is 4/4
    And "Grizzly Bears" is 2/2

  @cr:707.10
  Scenario: A copy of an overloaded spell is overloaded too
    Given Alice controls 2 "Mountain"
    And Alice has "Electrickery" in hand
    And Alice controls 2 "Island"
    And Alice has "Twincast" in hand
    And Bob controls "Hill Giant", "Craw Wurm"
    When Alice casts "Electrickery" using overload
    And Alice casts "Twincast" targeting "Electrickery"
    And the stack resolves
    Then "Hill Giant" has 2 damage
    And "Craw Wurm" has 2 damage

  @cr:702.99b
  Scenario: A card is encoded on one creature, and not on another that hits
    Given Alice controls "Hill Giant", "Grizzly Bears", 4 "Island"
    And Alice has "Last Thoughts" in hand
    And Alice will answer "may" with yes
    And Alice will answer "choose" with "Hill Giant"
    When Alice casts "Last Thoughts"
    And the stack resolves
    And Alice attacks with "Grizzly Bears"
    And combat ends
    Then Alice has 1 card in hand
    And Bob has 18 life
    And Alice has "Last Thoughts" in exile
    And "Grizzly Bears" triggered 0 times

  @cr:702.100c
  Scenario: Evolve does nothing for a permanent that has stopped being a creature
    Given Alice controls "Cloudfin Raptor"
    And Alice controls 2 "Forest", "Plains"
    And Alice has "Grizzly Bears", "Swift Reconfiguration" in hand
    When Alice casts "Grizzly Bears"
    And the top of the stack resolves
    Then the stack has 1 object
    When Alice casts "Swift Reconfiguration" targeting "Cloudfin Raptor"
    And the stack resolves
    Then "Cloudfin Raptor" has no counters

  @cr:702.103c
  Scenario: A copy of a bestowed spell is an Aura token, and later a creature
    Given the card:
      """
      CARD Test Echo
      COST 0
      TYPE Instant
      ORACLE Copy target spell.
      END
      """
    And Alice controls "Grizzly Bears", 5 "Plains"
    And Alice has "Nyxborn Shieldmate", "Test Echo" in hand
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    When Alice casts "Nyxborn Shieldmate" using bestow targeting "Grizzly Bears"
    And Alice casts "Test Echo" targeting "Nyxborn Shieldmate"
    And the stack resolves
    Then "Grizzly Bears" is 4/6
    And Alice controls 1 creature
    When Bob casts "Murder" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice controls 2 creatures

  @cr:702.103d
  Scenario: A ban on creature spells doesn't stop a bestowed one
    Given Alice controls "Steel Golem", 3 "Plains"
    And Alice has "Nyxborn Shieldmate" in hand
    When Alice casts "Nyxborn Shieldmate" using bestow targeting "Steel Golem"
    And the stack resolves
    Then "Steel Golem" is 4/6

  @cr:702.103g
  Scenario: A bestowed Aura that phases in to find its host gone is a creature
    Given Alice controls "Grizzly Bears", 3 "Plains", 4 "Plains"
    And Alice has "Nyxborn Shieldmate", "Clever Concealment" in hand
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    When Alice casts "Nyxborn Shieldmate" using bestow targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Clever Concealment" targeting "Nyxborn Shieldmate"
    And the stack resolves
    And Bob casts "Murder" targeting "Grizzly Bears"
    And the stack resolves
    And the game advances to Alice's upkeep
    Then "Nyxborn Shieldmate" is a creature
    And "Nyxborn Shieldmate" is not an Aura

  @cr:702.122c
  Scenario: A Vehicle is crewed by the creatures that were tapped for it, and by no other
    Given the card:
      """
      CARD Test Cart
      COST 0
      TYPE Artifact — Vehicle
      PT 3/3
      KEYWORD crew(2)
      TRIGGERED crews(creature, vehicle: this)
        put-counters 1, +1/+1, that-source
      END
      """
    And Alice controls "Test Cart", "Grizzly Bears", "Hill Giant"
    When Alice crews "Test Cart" with "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 3/3
    And "Hill Giant" has no counters

  @cr:702.140f
  Scenario: What changed a mutating spell changes the merged creature
    Given Alice controls "Grizzly Bears", 3 "Plains"
    And Alice has "Vulpikeet" in hand
    And Bob controls "Swamp"
    And Bob has "Deathlace" in hand
    And Alice will answer "mode" with 1
    When Alice casts "Vulpikeet" using mutate targeting "Grizzly Bears"
    And Bob casts "Deathlace" targeting "Vulpikeet"
    And the stack resolves
    Then "Vulpikeet" is black

  @cr:702.146b @cr:712.2
  Scenario: A disturbed card enters with its back face up
    Given Alice has "Baithook Angler" in graveyard
    And Alice controls 2 "Island"
    When Alice casts "Hook-Haunt Drifter" using disturb
    And the stack resolves
    Then "Hook-Haunt Drifter" is transformed
    And "Hook-Haunt Drifter" has flying

  @cr:702.165b
  Scenario: A Clone of a creature with backup grants what is printed below it, and not what is above
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      ORACLE Vigilance
      ORACLE Backup 1
      ORACLE Flying
      END
      """
    And Bob controls "Test Unit"
    And Alice controls "Grizzly Bears"
    And Alice controls 4 "Island"
    And Alice has "Clone" in hand
    And Alice will answer "may" with yes
    And Alice will answer "choose" with "Test Unit"
    And Alice will answer "target" with "Grizzly Bears"
    When Alice casts "Clone"
    And the stack resolves
    Then "Grizzly Bears" has flying
    And "Grizzly Bears" does not have vigilance
    And "Grizzly Bears" is 3/3

  @cr:702.165c
  Scenario: Backup doesn't pass on an ability that its creature was given
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature — Elf
      PT 1/1
      ORACLE Backup 1
      ORACLE Flying
      END
      CARD Test Banner
      COST 0
      TYPE Enchantment
      ORACLE Elves you control have lifelink.
      END
      """
    And Alice controls "Grizzly Bears", "Test Banner"
    And Alice has "Test Unit" in hand
    And Alice will answer "target" with "Grizzly Bears"
    When Alice casts "Test Unit"
    And the stack resolves
    Then "Test Unit" has lifelink
    And "Grizzly Bears" has flying
    And "Grizzly Bears" does not have lifelink

  @cr:702.165d
  Scenario: Backup still grants what its creature has since lost
    Given Alice controls "Grizzly Bears", 5 "Plains"
    And Alice has "Golden-Scale Aeronaut" in hand
    And Bob controls 2 "Island"
    And Bob has "Ovinize" in hand
    And Alice will answer "target" with "Grizzly Bears"
    When Alice casts "Golden-Scale Aeronaut"
    And the top of the stack resolves
    And Bob casts "Ovinize" targeting "Golden-Scale Aeronaut"
    And the stack resolves
    Then "Grizzly Bears" has flying
    And "Golden-Scale Aeronaut" does not have flying

  @cr:702.166c
  Scenario: Only the permanent that was bargained for gets its ability
    Given Alice controls 4 "Forest", "Ornithopter"
    And Alice has "Troublemaker Ouphe" as "first", "Troublemaker Ouphe" as "second" in hand
    And Bob controls 2 "Bonesplitter"
    When Alice casts "first" using bargain
    And the stack resolves
    And Alice casts "second"
    And the stack resolves
    Then Bob controls 1 "Bonesplitter"
    And "second" triggered 0 times

  Scenario Outline: A target that goes with <keyword> is chosen only if that was paid
    Given the card:
      """
      CARD Test Boon
      COST 0
      TYPE Instant
      ORACLE <line>
      ORACLE You gain 1 life. If <paid>, destroy target land.
      END
      """
    And Alice controls "Juggernaut"
    And Alice has 2 "Test Boon" in hand
    And Bob controls "Forest", "Island"
    When Alice casts "Test Boon"
    And the stack resolves
    Then Alice was never asked "target"
    And Alice has 21 life
    When Alice casts "Test Boon" using <keyword> targeting "Island"
    And the stack resolves
    Then Bob has "Island" in graveyard

    @cr:702.166d
    Examples:
      | keyword | line    | paid                     |
      | bargain | Bargain | this spell was bargained |

    @cr:702.174m
    Examples:
      | keyword | line        | paid                  |
      | gift    | Gift a card | the gift was promised |

    @cr:702.194c
    Examples:
      | keyword  | line       | paid                               |
      | teamwork | Teamwork 2 | this spell was cast using teamwork |

  @cr:702.168c
  Scenario: Only a card with disguise or the like is cast face down
    Given Alice controls 3 "Forest"
    And Alice has "Defenestrated Phantom", "Craw Wurm" in hand
    Then Alice cannot cast "Craw Wurm" because of cost
    When Alice casts "Defenestrated Phantom" using disguise
    And the stack resolves
    Then "Defenestrated Phantom" is face down

  @cr:702.170c
  Scenario: A card without plot that an effect plots is cast for free on a later turn
    Given the card:
      """
      CARD Test Scheme
      COST 0
      TYPE Instant
      SPELL
        move top(1, you), exile, as: $card
        become-plotted $card
      END
      """
    And Alice has "Test Scheme" in hand
    And Alice has "Craw Wurm" on top of her library
    When Alice casts "Test Scheme"
    And the stack resolves
    Then Alice cannot cast "Craw Wurm" in exile
    When the game advances to Alice's precombat main
    And Alice casts "Craw Wurm"
    And the stack resolves
    Then Alice controls "Craw Wurm"

  @cr:702.174d
  Scenario: The gift of Nocturnal Hunger is a Food
    Given Alice controls 3 "Swamp"
    And Alice has "Nocturnal Hunger" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Nocturnal Hunger" using gift targeting "Hill Giant"
    And the stack resolves
    Then Bob controls 1 "Food"
    And Alice has 20 life
    And Alice does not control "Food"

  @cr:702.174f
  Scenario: The gift of Mind Spiral is a tapped Fish
    Given Alice controls 5 "Island"
    And Alice has "Mind Spiral" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Mind Spiral" using gift targeting Alice, "Hill Giant"
    And the stack resolves
    Then Bob controls 1 tapped "Fish"
    And "Fish" is a blue creature
    And "Fish" is 1/1

  @cr:702.174g
  Scenario: A gift of a turn comes before the next player's
    Given the card:
      """
      CARD Test Boon
      COST 0
      TYPE Sorcery
      ORACLE Gift an extra turn
      ORACLE You gain 1 life.
      END
      """
    And the players are Alice, Bob and Carol
    And Alice has "Test Boon" in hand
    And Alice will answer "choose" with Carol
    When Alice casts "Test Boon" using gift
    And the stack resolves
    And the turn ends
    Then it is Carol's upkeep
    When the turn ends
    Then it is Bob's upkeep

  @cr:702.174h @cr:111.10a
  Scenario: The gift of Blooming Blast is a Treasure, good for any one mana
    Given Alice controls 2 "Mountain"
    And Alice has "Blooming Blast" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Blooming Blast" using gift targeting "Hill Giant"
    And the stack resolves
    Then Bob's "Treasure" is a colorless Treasure artifact
    And Bob has 17 life
    When Bob taps "Treasure" for {U}
    Then Bob has {U} in his mana pool
    And Bob does not control "Treasure"

  @cr:702.174i
  Scenario: The gift of Octomancer is an 8/8 Octopus
    Given Alice controls 4 "Forest", "Island"
    And Alice has "Octomancer" in hand
    When Alice casts "Octomancer" using gift
    And the stack resolves
    Then Bob's "Octopus" is 8/8
    And "Octopus" is a blue creature

  @cr:702.185b
  Scenario: A warped creature that something else exiles can't be cast again
    Given Alice controls 5 "Forest"
    And Alice has "Germinating Wurm" in hand
    And Bob controls "Plains"
    And Bob has "Swords to Plowshares" in hand
    When Alice casts "Germinating Wurm" using warp
    And the stack resolves
    And Bob casts "Swords to Plowshares" targeting "Germinating Wurm"
    And the stack resolves
    And the game advances to Alice's precombat main
    Then Alice cannot cast "Germinating Wurm" in exile

  @cr:702.1
  Scenario: A keyword in a card's text plays as the ability that it stands for
    Given the card:
      """
      CARD Test Long
      COST 0
      TYPE Creature
      PT 1/1
      ORACLE Whenever you cast a noncreature spell, this creature gets +1/+1 until end of turn.
      END
      """
    And Alice controls "Monastery Swiftspear", "Test Long"
    And Alice controls "Mountain"
    And Alice has "Shock" in hand
    And Alice will answer "order-triggers" with any order
    When Alice casts "Shock" targeting Bob
    And the stack resolves
    Then "Monastery Swiftspear" is 2/3
    And "Test Long" is 2/2

  @cr:702.124 @cr:702.124j
  Scenario: Partner with lets the target player fetch the other card
    Given Alice controls 4 "Swamp"
    And Alice has "Blaring Captain" in hand
    And Bob has "Blaring Recruiter" on top of his library
    And Alice will answer "target" with Bob
    And Bob will answer "may" with yes
    And Bob will answer "search" with "Blaring Recruiter"
    When Alice casts "Blaring Captain"
    And the stack resolves
    Then Bob has "Blaring Recruiter" in hand
    And Bob's library was shuffled

  @cr:702.145a
  Scenario: Tavern Ruffian is daybound in front and nightbound behind
    Given it is day
    And Bob controls "Tavern Ruffian"
    Then "Tavern Ruffian" has daybound
    And "Tavern Ruffian" does not have nightbound
    When the turn ends
    Then "Tavern Smasher" has nightbound
    And "Tavern Smasher" does not have daybound
