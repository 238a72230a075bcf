Feature: Names, mana costs, type lines and sizes

  @cr:201.2a
  Scenario: Creatures that share a name are counted together, whoever has them
    Given Alice controls "Plague Rats", "Grizzly Bears"
    And Bob controls "Plague Rats"
    Then Alice's "Plague Rats" is 2/2

  @cr:201.2b
  Scenario: Cards with different names can't include a pair
    Given Alice's library is 2 "Grizzly Bears", "Hill Giant"
    And Alice controls 5 "Forest"
    And Alice has "Shared Summons" in hand
    When Alice casts "Shared Summons"
    And the stack resolves
    Then Alice cannot answer "search" with "Grizzly Bears", "Grizzly Bears"
    When Alice answers "search" with "Grizzly Bears", "Hill Giant"
    Then Alice has "Grizzly Bears", "Hill Giant" in hand

  @cr:201.4 @cr:201.4a
  Scenario: A chosen name must be a real card's and fit the description
    Given Alice controls 3 "Swamp"
    And Alice has "Lost Legacy" in hand
    When Alice casts "Lost Legacy" targeting Bob
    And the stack resolves
    Then Alice cannot answer "name" with "Servo"
    And Alice cannot answer "name" with "Sol Ring"
    And Alice cannot answer "name" with "Forest"
    And Alice can answer "name" with "Terror"

  @cr:201.4b
  Scenario: Naming half of a split card finds the card
    Given Bob has "Fire // Ice" in graveyard
    And Alice controls 3 "Swamp"
    And Alice has "Lost Legacy" in hand
    When Alice casts "Lost Legacy" targeting Bob
    And the stack resolves
    And Alice answers "name" with "Ice"
    And Alice answers "search" with "Fire // Ice"
    Then Bob has "Fire // Ice" in exile

  @cr:201.4d
  Scenario: A back face can be named, and is judged by its own types
    Given the card:
      """
      CARD Test Naming
      COST 0
      TYPE Sorcery
      SPELL
        choose-name you, $name, what: artifact
        destroy named($name)
      END
      """
    And Alice has "Test Naming" in hand
    When Alice casts "Test Naming"
    And the stack resolves
    Then Alice cannot answer "name" with "Birgi, God of Storytelling"
    And Alice can answer "name" with "Harnfel, Horn of Bounty"

  @cr:201.5
  Scenario: A card that speaks of itself doesn't mean its namesakes
    Given Alice controls "Frozen Shade" as "first", "Frozen Shade" as "second", "Swamp"
    When Alice activates "first"
    And the stack resolves
    Then "first" is 1/2
    And "second" is 0/1

  @cr:201.5a
  Scenario: A granted ability names only the Equipment that grants it
    Given Alice controls "Grizzly Bears", "Plains", "Ninja's Kunai" as "worn", "Ninja's Kunai" as "spare"
    And "worn" is attached to "Grizzly Bears"
    When Alice activates "Grizzly Bears" targeting Bob
    And the stack resolves
    Then Bob has 17 life
    And "worn" is not on the battlefield
    And "spare" is on the battlefield

  @cr:202.2d
  Scenario: A hybrid symbol gives both of its colors
    Given Alice controls "Judge's Familiar"
    Then "Judge's Familiar" is white
    And "Judge's Familiar" is blue
    And "Judge's Familiar" is not green

  @cr:107.13 @cr:202.2e @cr:204.2
  Scenario: A color indicator gives each of its colors
    Given Alice controls "Ravager of the Fells"
    Then "Ravager of the Fells" is green
    And "Ravager of the Fells" is red
    And "Ravager of the Fells" is not white

  @cr:202.3
  Scenario: Mana value adds generic and colored mana
    Given the card:
      """
      CARD Test Gauge
      COST 0
      TYPE Instant
      SPELL
        target $chosen, permanent | spell | in(graveyard)
        gain-life you, mana-value($chosen)
      END
      """
    And Alice controls "Craw Wurm"
    And Alice has "Test Gauge" in hand
    When Alice casts "Test Gauge" targeting "Craw Wurm"
    And the stack resolves
    Then Alice has 26 life

  @cr:202.3a
  Scenario: Lands and tokens have mana value zero
    Given the card:
      """
      CARD Test Gauge
      COST 0
      TYPE Instant
      SPELL
        target $chosen, permanent | spell | in(graveyard)
        gain-life you, mana-value($chosen)
      END
      """
    And Alice controls "Servo", "Forest"
    And Alice has 2 "Test Gauge" in hand
    When Alice casts "Test Gauge" targeting "Servo"
    And the stack resolves
    And Alice casts "Test Gauge" targeting "Forest"
    And the stack resolves
    Then Alice has 20 life

  @cr:202.3d
  Scenario: A split card adds its halves everywhere but on the stack
    Given the card:
      """
      CARD Test Gauge
      COST 0
      TYPE Instant
      SPELL
        target $chosen, permanent | spell | in(graveyard)
        gain-life you, mana-value($chosen)
      END
      """
    And Alice has "Fire // Ice" in hand
    And Alice controls 2 "Island", "Grizzly Bears"
    And Bob has 2 "Test Gauge" in hand
    When Alice casts "Ice" targeting "Grizzly Bears"
    And Bob casts "Test Gauge" targeting "Ice"
    And the stack resolves
    Then Bob has 22 life
    When Bob casts "Test Gauge" targeting "Fire // Ice"
    And the stack resolves
    Then Bob has 26 life

  @cr:202.3f
  Scenario: A two-color hybrid symbol counts as one
    Given the card:
      """
      CARD Test Gauge
      COST 0
      TYPE Instant
      SPELL
        target $chosen, permanent | spell | in(graveyard)
        gain-life you, mana-value($chosen)
      END
      """
    And Alice controls "Judge's Familiar"
    And Alice has "Test Gauge" in hand
    When Alice casts "Test Gauge" targeting "Judge's Familiar"
    And the stack resolves
    Then Alice has 21 life

  @cr:205.1a
  Scenario: A permanent that is made an artifact stops being what it was
    Given Alice controls "Grizzly Bears", "Plains"
    And Alice has "Swift Reconfiguration" in hand
    When Alice casts "Swift Reconfiguration" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is an artifact
    And "Grizzly Bears" is not a creature
    And "Grizzly Bears" is not a Bear

  @cr:205.1a
  Scenario: An instant stays an instant when its type is set
    Given the card:
      """
      CARD Test Harden
      COST 0
      TYPE Instant
      SPELL
        target $spell, spell
        lasting forever
          affect $spell, set-types([artifact])
      END
      """
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt", "Test Harden" in hand
    When Alice casts "Lightning Bolt" targeting Bob
    And Alice casts "Test Harden" targeting "Lightning Bolt"
    And the top of the stack resolves
    Then "Lightning Bolt" is an artifact
    And "Lightning Bolt" is an instant
    When the stack resolves
    Then Bob has 17 life
    And Alice has "Lightning Bolt" in graveyard

  @cr:205.1b
  Scenario: An added type leaves the others
    Given Alice controls "Liquimetal Coating", "Grizzly Bears"
    When Alice activates "Liquimetal Coating" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is an artifact
    And "Grizzly Bears" is a creature
    And "Grizzly Bears" is a Bear

  @cr:205.2b @cr:300.2
  Scenario: An artifact creature answers to both of its types
    Given Bob controls "Ornithopter", "Obsianus Golem"
    And Alice controls 2 "Mountain", "Island"
    And Alice has "Shatter", "Unsummon" in hand
    When Alice casts "Shatter" targeting "Ornithopter"
    And the stack resolves
    And Alice casts "Unsummon" targeting "Obsianus Golem"
    And the stack resolves
    Then Bob has "Ornithopter" in graveyard
    And Bob has "Obsianus Golem" in hand

  @cr:205.3c
  Scenario: Replacing land types leaves creature types alone
    Given Alice controls "Dryad Arbor", "Blood Moon"
    Then "Dryad Arbor" is a Mountain
    And "Dryad Arbor" is not a Forest
    And "Dryad Arbor" is a Dryad

  @cr:205.3d
  Scenario: Only a permanent of the matching type can gain a subtype
    Given the card:
      """
      CARD Test Goblinize
      COST 0
      TYPE Enchantment
      STATIC
        affect permanent, add-types([Goblin])
      END
      """
    And Alice controls "Test Goblinize", "Grizzly Bears", "Forest"
    Then "Grizzly Bears" is a Goblin
    And "Forest" is not a Goblin

  @cr:205.3e
  Scenario: A choice of basic land type offers only those
    Given Bob controls "Forest"
    And Alice controls 2 "Island"
    And Alice has "Phantasmal Terrain" in hand
    When Alice casts "Phantasmal Terrain" targeting "Forest"
    And the stack resolves
    Then Alice is asked "type" with options "Plains", "Island", "Swamp", "Mountain", "Forest"

  @cr:205.3b
  Scenario: Each word of a creature's subtypes counts separately
    Given Alice controls "Llanowar Elves"
    Then "Llanowar Elves" is an Elf
    And "Llanowar Elves" is a Druid
    And "Llanowar Elves" is not a Goblin

  @cr:205.4b
  Scenario: A change of card type keeps the supertype
    Given Alice controls "Zada, Hedron Grinder", "Plains"
    And Alice has "Swift Reconfiguration" in hand
    When Alice casts "Swift Reconfiguration" targeting "Zada, Hedron Grinder"
    And the stack resolves
    Then "Zada, Hedron Grinder" is not a creature
    And "Zada, Hedron Grinder" is legendary

  @cr:205.4c @cr:305.8
  Scenario: A basic land type doesn't make a land basic
    Given Alice controls "Blood Moon", "Bayou", "Forest"
    Then "Bayou" is a Mountain
    And "Forest" is not a Mountain

  @cr:205.4d
  Scenario: Two legendary planeswalkers of one name can't both stay
    Given Alice controls "Chandra, Torch of Defiance" as "old"
    And "old" has 1 loyalty counter
    And Alice controls 4 "Mountain"
    And Alice has "Chandra, Torch of Defiance" in hand
    When Alice casts "Chandra, Torch of Defiance"
    And the stack resolves
    And Alice answers "choose" with "old"
    Then Alice controls 1 "Chandra, Torch of Defiance"
    And Alice has 1 "Chandra, Torch of Defiance" in graveyard
    And "Chandra, Torch of Defiance" has 1 loyalty counter

  @cr:205.4e
  Scenario: A legendary sorcery needs a legendary creature or planeswalker
    Given Alice controls "Urborg, Tomb of Yawgmoth", "Grizzly Bears", 7 "Island", 5 "Plains"
    And Bob controls "Chandra, Torch of Defiance"
    And Alice has "Urza's Ruinous Blast" in hand
    And Alice has "Blatant Thievery" in hand
    Then Alice cannot cast "Urza's Ruinous Blast"
    When Alice casts "Blatant Thievery" targeting "Chandra, Torch of Defiance"
    And the stack resolves
    Then Alice can cast "Urza's Ruinous Blast"

  @cr:205.4f
  Scenario: A new world enchantment pushes out the old one
    Given Bob controls "Concordant Crossroads"
    And Alice controls 3 "Mountain"
    And Alice has "Gravity Sphere" in hand
    When Alice casts "Gravity Sphere"
    And the stack resolves
    Then Bob has "Concordant Crossroads" in graveyard
    And Alice controls "Gravity Sphere"

  @cr:205.4g
  Scenario: Only the supertype makes a permanent snow
    Given the card:
      """
      CARD Test Thaw
      COST 0
      TYPE Sorcery
      SPELL
        destroy snow
      END
      """
    And Bob controls "Snow-Covered Forest", "Wall of Ice"
    And Alice has "Test Thaw" in hand
    When Alice casts "Test Thaw"
    And the stack resolves
    Then Bob has "Snow-Covered Forest" in graveyard
    And Bob controls "Wall of Ice"

  @cr:208.3a @cr:301.7b
  Scenario: A bonus given to an idle Vehicle shows once it is crewed
    Given the card:
      """
      CARD Test Polish
      COST 0
      TYPE Instant
      SPELL
        target $chosen, artifact
        lasting this-turn
          affect $chosen, boost(2, 2)
      END
      """
    And Alice controls "Sky Skiff", "Grizzly Bears"
    And Alice has "Test Polish" in hand
    When Alice casts "Test Polish" targeting "Sky Skiff"
    And the stack resolves
    And Alice crews "Sky Skiff" with "Grizzly Bears"
    And the stack resolves
    Then "Sky Skiff" is a creature
    And "Sky Skiff" is 4/5

  @cr:208.5
  Scenario: A creature that was given no size starts from zero
    Given the card:
      """
      CARD Test Stir
      COST 0
      TYPE Instant
      SPELL
        target $chosen, permanent
        lasting this-turn
          affect $chosen, [add-types([creature]), boost(0, 1)]
      END
      """
    And Alice controls "Sol Ring"
    And Alice has "Test Stir" in hand
    When Alice casts "Test Stir" targeting "Sol Ring"
    And the stack resolves
    Then "Sol Ring" is 0/1

  @cr:209.1 @cr:306.5b
  Scenario: A planeswalker enters with its printed loyalty, however it enters
    Given Alice has "Nissa, Vital Force" in graveyard
    And Alice controls 4 "Plains", "Swamp"
    And Alice has "Obzedat's Aid" in hand
    When Alice casts "Obzedat's Aid" targeting "Nissa, Vital Force"
    And the stack resolves
    Then "Nissa, Vital Force" has 5 loyalty counters

  @cr:201.5
  Scenario: A copied ability speaks of the copy
    Given Bob controls "Frozen Shade"
    And Alice controls "Swamp"
    And Alice controls 4 "Island"
    And Alice has "Clone" in hand
    When Alice casts "Clone" paying with 4 "Island"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice activates Alice's "Frozen Shade"
    And the stack resolves
    Then Alice's "Frozen Shade" is 1/2
    And Bob's "Frozen Shade" is 0/1
