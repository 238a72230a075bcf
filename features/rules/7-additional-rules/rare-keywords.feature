Feature: Keywords and keyword actions that few cards have

  @cr:702.65a
  Scenario: Aura swap exchanges the Aura with one in the hand that could be there
    Given Alice controls "Grizzly Bears", "Hill Giant", "Arcanum Wings", 3 "Island"
    And "Arcanum Wings" is attached to "Grizzly Bears"
    And Alice has "Holy Strength", "Wild Growth", "Gray Ogre" in hand
    And Alice has "Lance" in graveyard
    And Bob has "Weakness" in hand
    And Alice will answer "may" with yes
    When Alice uses aura swap of "Arcanum Wings"
    And the stack resolves
    Then "Holy Strength" is attached to "Grizzly Bears"
    And Alice has "Arcanum Wings" in hand
    And "Island" is tapped

  @cr:702.65b
  Scenario: An Aura that its player doesn't own can't be exchanged
    Given Alice controls "Grizzly Bears", "Arcanum Wings", 3 "Island"
    And "Arcanum Wings" is attached to "Grizzly Bears"
    And "Arcanum Wings" is owned by Bob
    And Alice has "Holy Strength" in hand
    When Alice uses aura swap of "Arcanum Wings"
    And the stack resolves
    Then Alice has "Holy Strength" in hand
    And "Arcanum Wings" is attached to "Grizzly Bears"

  @cr:702.65b
  Scenario: Nor can one that has left the battlefield
    Given Alice controls "Grizzly Bears", "Arcanum Wings", 3 "Island"
    And "Arcanum Wings" is attached to "Grizzly Bears"
    And Alice has "Holy Strength" in hand
    And Bob controls 2 "Plains"
    And Bob has "Disenchant" in hand
    When Alice uses aura swap of "Arcanum Wings"
    And Bob casts "Disenchant" targeting "Arcanum Wings"
    And the stack resolves
    Then Alice has "Holy Strength" in hand

  @cr:702.162a @cr:701.28a
  Scenario: A card is cast converted for its other cost, and converts back
    Given the card:
      """
      CARD Tin Pilot // Tin Jet
      LAYOUT transforming
      FACE Tin Pilot
      COST 5
      TYPE Artifact Creature
      PT 4/4
      KEYWORD more-than-meets-the-eye({1})
      FACE Tin Jet
      TYPE Artifact
      ACTIVATED {0}
        convert this
      END
      """
    And Alice controls "Island"
    And Alice has "Tin Pilot" in hand
    Then Alice cannot cast "Tin Pilot" because of cost
    When Alice casts "Tin Jet" using more than meets the eye
    And the stack resolves
    Then "Tin Jet" is transformed
    And "Tin Jet" has mana value 5
    And "Island" is tapped
    When Alice activates "Tin Jet"
    And the stack resolves
    Then "Tin Pilot" is 4/4

  @cr:702.162a
  Scenario: It is cast so from wherever it may be cast, and from nowhere else
    Given it is a Commander game
    And Alice controls 3 "Plains"
    And Alice has "Ratchet, Field Medic" as "leader" in the command zone
    And Alice has "Ratchet, Field Medic" as "wreck" in graveyard
    Then Alice cannot cast "wreck" in graveyard
    When Alice casts "leader" using more than meets the eye
    And the stack resolves
    Then Alice controls "Ratchet, Rescue Racer"

  @cr:702.186b
  Scenario: An infinity ability is there only once the permanent is harnessed
    Given the card:
      """
      CARD Dull Gem
      COST 1
      TYPE Artifact
      ORACLE {0}: Harness this artifact.
      ORACLE ∞ — At the beginning of your end step, you gain 1 life.
      END
      """
    And Alice controls "Dull Gem"
    When the game advances to Bob's upkeep
    Then Alice has 20 life
    When Alice activates "Dull Gem"
    And the stack resolves
    And the game advances to Alice's end
    And the stack resolves
    Then Alice has 21 life

  @cr:701.69a
  Scenario: Healing removes the damage that is marked
    Given Alice controls "Wolverine, Fierce Fighter", "Mountain"
    And "Wolverine, Fierce Fighter" has 2 damage
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting "Wolverine, Fierce Fighter"
    And the stack resolves
    Then "Wolverine, Fierce Fighter" has 3 damage

  @cr:701.11a @cr:701.11b @cr:701.11c
  Scenario: Tripling adds twice the value, also of a negative one
    Given Alice controls "Tasseled Dromedary", 8 "Forest"
    And "Tasseled Dromedary" has 1 -1/-1 counter
    And Alice has "Tifa's Limit Break" in hand
    When Alice casts "Tifa's Limit Break" choosing mode 3 targeting "Tasseled Dromedary"
    And the stack resolves
    Then "Tasseled Dromedary" is -3/9

  @cr:702.22c @cr:702.22k
  Scenario: Creatures of a quality form a band around one that bands with others of it
    Given the card:
      """
      CARD Pack Hall
      TYPE Land
      ORACLE Green creatures you control have "bands with other Bears."
      END
      """
    And Alice controls "Pack Hall", "Grizzly Bears" as "one", "Grizzly Bears" as "two", "Hill Giant", "Llanowar Elves"
    And Bob controls "Gray Ogre"
    Then Alice cannot attack with a band of "one", "Hill Giant"
    And Alice cannot attack with a band of "one", "Llanowar Elves"
    When Alice attacks with a band of "one", "two"
    And Bob blocks "one" with "Gray Ogre"
    Then "two" is blocked
    When combat ends
    And Alice answers "combat-damage" with 1 to "one", 1 to "two"
    Then Alice controls 2 "Grizzly Bears"

  @cr:702.22j
  Scenario: Two blockers of the quality let their player divide the attacker's damage
    Given the card:
      """
      CARD Pack Hall
      TYPE Land
      ORACLE Green creatures you control have "bands with other Bears."
      END
      """
    And Bob controls "Pack Hall", "Grizzly Bears" as "one", "Grizzly Bears" as "two"
    And Alice controls "Gray Ogre"
    When Alice attacks with "Gray Ogre"
    And Bob blocks "Gray Ogre" with "one", "two"
    And combat ends
    And Bob answers "combat-damage" with 1 to "one", 1 to "two"
    Then Bob controls 2 "Grizzly Bears"

  @cr:702.22b
  Scenario: Losing banding loses it too
    Given the card:
      """
      CARD Pack Hall
      TYPE Land
      ORACLE Green creatures you control have "bands with other Bears."
      END
      CARD Lone Hour
      COST 0
      TYPE Instant
      ORACLE Creatures you control lose banding until end of turn.
      END
      """
    And Alice controls "Pack Hall", "Grizzly Bears" as "one", "Grizzly Bears" as "two"
    And Alice has "Lone Hour" in hand
    When Alice casts "Lone Hour"
    And the stack resolves
    Then Alice cannot attack with a band of "one", "two"

  @cr:702.82c
  Scenario: Devouring a quality takes only such permanents
    Given Alice controls "Millstone", "Sol Ring", "Grizzly Bears", 4 "Plains"
    And Alice has "Caprichrome" in hand
    And Alice will answer "may" with yes
    When Alice casts "Caprichrome"
    And the stack resolves
    Then Alice cannot answer "sacrifice" with "Grizzly Bears"
    When Alice answers "sacrifice" with "Millstone", "Sol Ring"
    Then "Caprichrome" is 4/4

  @cr:702.44c
  Scenario: Modular with sunburst counts colors
    Given Alice controls 5 "Forest", "Island"
    And Alice has "Arcbound Wanderer" in hand
    When Alice casts "Arcbound Wanderer"
    And the stack resolves
    Then "Arcbound Wanderer" is 2/2

  @cr:700.8a @cr:700.8b
  Scenario: A creature fills one place in a party, the one that makes it largest
    Given the card:
      """
      CARD Roll Call
      COST 0
      TYPE Sorcery
      ORACLE You gain 1 life for each creature in your party.
      END
      CARD Jack
      COST 1
      TYPE Creature
      SUB Cleric Rogue
      PT 1/1
      END
      """
    And Alice controls "Jack", 2 "Devout Monk", "Grizzly Bears"
    And Bob controls "Fugitive Wizard"
    And Alice has "Roll Call" in hand
    When Alice casts "Roll Call"
    And the stack resolves
    Then Alice has 22 life

  @cr:700.8c
  Scenario: A full party is four
    Given the card:
      """
      CARD Roll Call
      COST 0
      TYPE Sorcery
      ORACLE If you have a full party, you gain 1 life.
      END
      """
    And Alice controls 3 "Universal Automaton", "Plains"
    And Alice has 2 "Roll Call", "Universal Automaton" in hand
    When Alice casts "Roll Call"
    And the stack resolves
    Then Alice has 20 life
    When Alice casts "Universal Automaton" in hand
    And the stack resolves
    And Alice casts "Roll Call" in hand
    And the stack resolves
    Then Alice has 21 life

  @cr:701.15b
  Scenario: A creature is goaded by an Aura's controller for as long as the Aura says so
    Given the players are Alice, Bob and Carol
    And Alice controls "Grizzly Bears", 2 "Plains"
    And Alice has "Disenchant" in hand
    And Bob controls "Shiny Impetus"
    And "Shiny Impetus" is attached to "Grizzly Bears"
    Then "Grizzly Bears" is goaded
    And "Grizzly Bears" is goaded by Bob
    And "Grizzly Bears" is not goaded by Carol
    And Alice cannot attack Bob with "Grizzly Bears"
    And Alice can attack Carol with "Grizzly Bears"
    When Alice casts "Disenchant" targeting "Shiny Impetus"
    And the stack resolves
    Then "Grizzly Bears" is not goaded
    And Alice can attack Bob with "Grizzly Bears"

  @cr:303.4b @cr:702.5d
  Scenario: An Aura that enchants a player speaks of that player
    Given the card:
      """
      CARD Slow Hex
      COST 0
      TYPE Enchantment
      SUB Aura Curse
      ORACLE Enchant player
      ORACLE At the beginning of enchanted player's upkeep, that player loses 1 life.
      ORACLE Creatures enchanted player controls get -1/-1.
      END
      """
    And the players are Alice, Bob and Carol
    And Alice controls "Gray Ogre"
    And Carol controls "Grizzly Bears"
    And Alice has "Slow Hex" in hand
    Then Alice cannot cast "Slow Hex" targeting "Grizzly Bears"
    When Alice casts "Slow Hex" targeting Carol
    And the stack resolves
    And the game advances to Carol's draw
    Then Carol has 19 life
    And Bob has 20 life
    And "Grizzly Bears" is 1/1
    And "Gray Ogre" is 2/2
    When Carol concedes
    Then Carol loses
    And Alice has "Slow Hex" in graveyard

  @cr:702.174c
  Scenario: A gift is given when the spell resolves, or the permanent's ability does
    Given the card:
      """
      CARD Glad Mouse
      COST 1
      TYPE Creature
      PT 1/1
      ORACLE Whenever you give a gift, you gain 1 life.
      END
      CARD Kind Word
      COST 0
      TYPE Instant
      ORACLE Gift a card
      ORACLE You gain 10 life.
      END
      CARD Kind Otter
      COST 0
      TYPE Creature
      PT 1/1
      ORACLE Gift a card
      END
      """
    And Alice controls "Glad Mouse"
    And Alice has 2 "Kind Word", "Kind Otter" in hand
    When Alice casts "Kind Word"
    And the stack resolves
    Then Alice has 30 life
    When Alice casts "Kind Word" in hand using gift
    And the stack resolves
    Then Alice has 41 life
    When Alice casts "Kind Otter" using gift
    And the stack resolves
    Then Alice has 42 life
    And Bob has 2 cards in hand

  @cr:702.189b
  Scenario: A player firebends when the ability resolves
    Given the card:
      """
      CARD Spark Monk
      COST 1
      TYPE Creature
      PT 2/1
      ORACLE Firebending X, where X is this creature's power.
      ORACLE Whenever you firebend, you gain 1 life.
      END
      """
    And Alice controls "Spark Monk"
    When Alice attacks with "Spark Monk"
    And the stack resolves
    Then Alice has 21 life
    And Alice has {R}{R} in her mana pool
    And it is Alice's declare attackers step

  @cr:701.61a @cr:701.59a @cr:701.68a
  Scenario: Foraging, collecting evidence and blighting are seen when they are costs
    Given the card:
      """
      CARD Busy Badger
      COST 1
      TYPE Creature
      PT 3/3
      ORACLE Forage: You gain 1 life.
      ORACLE Collect evidence 2: You gain 1 life.
      ORACLE Blight 1: You gain 1 life.
      ORACLE Whenever you forage, each opponent loses 1 life.
      ORACLE Whenever you collect evidence, each opponent loses 2 life.
      ORACLE Whenever you blight, each opponent loses 4 life.
      END
      """
    And Alice controls "Busy Badger", "Food"
    And Alice has "Grizzly Bears" in graveyard
    When Alice activates ability 1 of "Busy Badger"
    And the stack resolves
    Then Bob has 19 life
    When Alice activates ability 2 of "Busy Badger"
    And the stack resolves
    Then Bob has 17 life
    When Alice activates ability 3 of "Busy Badger"
    And the stack resolves
    Then Bob has 13 life

  @cr:120.2b
  Scenario: Each of several sources deals its own damage, all at once
    Given the card:
      """
      CARD Pile On
      COST 0
      TYPE Sorcery
      ORACLE Each creature you control deals damage equal to its power to target creature you don't control.
      END
      """
    And Alice controls "Trained Caracal", "Grizzly Bears"
    And Bob controls "Craw Wurm"
    And Alice has "Pile On" in hand
    When Alice casts "Pile On" targeting "Craw Wurm"
    And the stack resolves
    Then "Craw Wurm" has 3 damage
    And Alice has 21 life

  @cr:120.2b
  Scenario: Or deals it to itself
    Given Alice controls "Giant Spider", "Grizzly Bears", 3 "Plains", "Mountain"
    And Alice has "Solar Blaze" in hand
    When Alice casts "Solar Blaze"
    And the stack resolves
    Then "Giant Spider" has 2 damage
    And Alice has "Grizzly Bears" in graveyard
