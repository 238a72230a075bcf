Feature: What cards keep as they are cast, shown or merged

  Scenario Outline: The X of a <keyword> cost is known to the ability that it triggers
    Given the card:
      """
      CARD Test Unit
      COST 5
      TYPE Creature
      PT 1/1
      KEYWORD <keyword>({X}{G})
      TRIGGERED turned-face-up(this)
        gain-life you, X
      END
      """
    And Alice has "Test Unit" in hand
    And Alice controls 7 "Forest"
    When Alice casts "Test Unit" using <keyword>
    And the stack resolves
    And Alice turns "Test Unit" face up with X=3
    And the stack resolves
    Then Alice has 23 life
    And Alice controls 7 tapped "Forest"

    @cr:702.37f @cr:107.3d
    Examples:
      | keyword |
      | morph   |

    @cr:702.168e
    Examples:
      | keyword  |
      | disguise |

  @cr:702.94b
  Scenario: A miracle stays shown while its ability waits, though something else resolves
    Given Alice controls 3 "Island"
    And Alice has "Divination" in hand
    And Alice has "Thunderous Wrath" on top of her library
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    And Alice will answer "may" with yes
    When Alice casts "Divination"
    And the top of the stack resolves
    And Bob casts "Shock" targeting Alice
    And the top of the stack resolves
    Then Bob can see "Thunderous Wrath"
    And the stack has 1 object

  @cr:701.68d
  Scenario: Blighting triggers though the counters never arrive
    Given the card:
      """
      CARD Test Boon
      COST 0
      TYPE Instant
      SPELL
        blight you, 1
      END
      CARD Test Witness
      COST 0
      TYPE Enchantment
      TRIGGERED performs(you, blight)
        gain-life you, 1
      STATIC
        change-amount gets-counters(creature), 0
      END
      """
    And Alice controls "Craw Wurm", "Test Witness"
    And Alice has "Test Boon" in hand
    When Alice casts "Test Boon"
    And the stack resolves
    Then Alice has 21 life
    And "Craw Wurm" has no counters

  @cr:712.21a
  Scenario Outline: The owner orders the cards of a melded permanent in the graveyard
    Given Alice controls "Graf Rats", "Midnight Scavengers"
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    And Alice will answer "order-cards" with "<top>", "<next>"
    When combat ends
    And Bob casts "Murder" targeting "Chittering Host"
    And the stack resolves
    Then Alice has "<top>", "<next>" on top of her graveyard

    Examples:
      | top                 | next                |
      | Graf Rats           | Midnight Scavengers |
      | Midnight Scavengers | Graf Rats           |

  @cr:730.3e
  Scenario: Leyline of the Void exiles the card under a token, and the token still dies
    Given Alice controls "Servo", 3 "Plains", "Blood Artist"
    And Alice has "Vulpikeet" in hand
    And Bob controls "Leyline of the Void"
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    And Alice will answer "mode" with 2
    And Alice will answer "target" with Bob
    When Alice casts "Vulpikeet" using mutate targeting "Servo"
    And the stack resolves
    And Bob casts "Murder" targeting "Servo"
    And the stack resolves
    Then Alice has "Vulpikeet" in exile
    And Bob has 19 life

  @cr:730.2i
  Scenario: A double-faced card that mutates under a creature turns over there
    Given the card:
      """
      CARD Test Front // Test Back
      LAYOUT transforming
      FACE Test Front
      COST 0
      TYPE Creature
      PT 2/2
      KEYWORD mutate({0})
      FACE Test Back
      TYPE Creature
      PT 4/4
      KEYWORD trample
      END
      CARD Test Flipper
      COST 0
      TYPE Instant
      SPELL
        target $x, permanent
        transform $x
      END
      """
    And Alice controls "Giant Spider"
    And Alice has "Test Front", "Test Flipper" in hand
    And Alice will answer "mode" with 2
    When Alice casts "Test Front" using mutate targeting "Giant Spider"
    And the stack resolves
    And Alice casts "Test Flipper" targeting "Giant Spider"
    And the stack resolves
    Then "Giant Spider" has trample
    And "Giant Spider" is 2/4

  @cr:113.2b
  Scenario: A card whose only text is an additional cost has an ability
    Given Alice controls "Makeshift Mauler", "Grizzly Bears"
    Then "Makeshift Mauler" has abilities
    And "Grizzly Bears" has no abilities

  @cr:400.7b @cr:611.3d
  Scenario: What a spell was granted to be cast with stays after its grantor has gone
    Given the card:
      """
      CARD Test Banner
      COST 0
      TYPE Enchantment
      STATIC
        affect creature & in(hand, of: you) | creature & spell & controlled-by(you), gain(dash({0}))
      END
      """
    And Alice controls "Test Banner"
    And Alice has "Hill Giant" in hand
    And Bob controls 2 "Plains"
    And Bob has "Disenchant" in hand
    When Alice casts "Hill Giant" using dash
    And the stack resolves
    And Bob casts "Disenchant" targeting "Test Banner"
    And the stack resolves
    Then "Hill Giant" has haste
    When the game advances to Alice's end step
    And the stack resolves
    Then Alice has "Hill Giant" in hand
