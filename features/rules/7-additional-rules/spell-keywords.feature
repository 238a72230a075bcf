Feature: Keywords of spells

  @cr:702.85 @cr:702.85a
  Scenario: Cascade passes over lands and cards that cost as much, and casts the first cheaper one
    Given the card:
      """
      CARD Test Flood
      COST {4}
      TYPE Sorcery
      KEYWORD cascade
      SPELL
        gain-life you, 1
      END
      """
    And Alice controls 4 "Forest"
    And Alice has "Test Flood" in hand
    And Alice's library is "Island", "Hill Giant", "Grizzly Bears", "Terror"
    And Alice will answer "may" with yes
    When Alice casts "Test Flood"
    And the top of the stack resolves
    Then the stack is "Grizzly Bears", "Test Flood"
    And Alice has "Terror" on top of her library
    And Alice has 3 cards in library

  @cr:701.57 @cr:701.57a @cr:701.57b
  Scenario: A discovered card that isn't cast goes to the hand
    Given the card:
      """
      CARD Test Dig
      COST 0
      TYPE Sorcery
      SPELL
        discover you, 4
      END
      CARD Test Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED performs(you, discover)
        gain-life you, that-much
      END
      """
    And Alice controls "Test Watcher"
    And Alice has "Test Dig" in hand
    And Alice's library is "Craw Wurm", "Hill Giant", "Terror"
    And Alice will answer "may" with no
    When Alice casts "Test Dig"
    And the stack resolves
    Then Alice has "Hill Giant" in hand
    And Alice's library is "Terror", "Craw Wurm"
    And Alice has 24 life

  @cr:702.99 @cr:702.99a @cr:702.99c @cr:707.12
  Scenario: An encoded card is copied and cast, and stays in exile
    Given the card:
      """
      CARD Test Code
      COST 0
      TYPE Sorcery
      KEYWORD cipher
      SPELL
        gain-life you, 1
      END
      """
    And Alice controls "Hill Giant"
    And Alice has "Test Code" in hand
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    When Alice casts "Test Code"
    And the stack resolves
    And Alice attacks with "Hill Giant"
    And combat ends
    Then Alice has 22 life
    And Alice has 1 card in exile
    And Alice has 0 cards in graveyard

  @cr:702.144 @cr:702.144a
  Scenario: Demonstrate gives an opponent a copy too
    Given the card:
      """
      CARD Test Lesson
      COST 0
      TYPE Sorcery
      KEYWORD demonstrate
      SPELL
        gain-life you, 1
      END
      """
    And Alice has "Test Lesson" in hand
    And Alice will answer "may" with yes
    When Alice casts "Test Lesson"
    And the stack resolves
    Then Alice has 22 life
    And Bob has 21 life

  @cr:702.102 @cr:702.102a @cr:702.102b @cr:702.102c @cr:702.102d
  Scenario: A fused spell is both halves, for both costs
    Given the card:
      """
      CARD Test Cut // Test Run
      LAYOUT split
      FACE Test Cut
      COST {R}
      TYPE Sorcery
      KEYWORD fuse
      SPELL
        target $victim, any-target
        damage this, 1, $victim
      FACE Test Run
      COST {G}
      TYPE Sorcery
      KEYWORD fuse
      SPELL
        target $victim, any-target
        damage this, 1, $victim
      END
      """
    And Alice controls "Mountain", "Forest"
    And Alice has "Test Cut // Test Run" as "both" in hand
    And Bob controls "Hill Giant"
    Then Alice can cast "Test Cut"
    And Alice can cast "Test Cut // Test Run" using fuse
    When Alice casts "Test Cut // Test Run" using fuse targeting Bob then "Hill Giant"
    Then "both" has mana value 2
    And "both" is multicolored
    When the stack resolves
    Then Bob has 19 life
    And "Hill Giant" has 1 damage
    And Alice controls 2 tapped lands

  @cr:702.69 @cr:702.69a
  Scenario: Gravestorm counts the permanents that went to a graveyard
    Given the card:
      """
      CARD Test Ordeal
      COST 0
      TYPE Sorcery
      KEYWORD gravestorm
      SPELL
        gain-life you, 1
      END
      CARD Test Ruin
      COST 0
      TYPE Sorcery
      SPELL
        destroy land
      END
      """
    And Alice has "Test Ordeal", "Test Ruin" in hand
    And Bob controls 2 "Forest"
    When Alice casts "Test Ruin"
    And the stack resolves
    And Alice casts "Test Ordeal"
    And the stack resolves
    Then Alice has 23 life

  @cr:702.60 @cr:702.60a
  Scenario: Ripple casts the revealed cards with the spell's name
    Given the card:
      """
      CARD Test Surge
      COST 0
      TYPE Sorcery
      KEYWORD ripple(2)
      SPELL
        gain-life you, 1
      END
      """
    And Alice has "Test Surge" in hand
    And Alice's library is "Terror", "Test Surge", "Fog"
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    And Alice will answer "may" with no
    When Alice casts "Test Surge"
    And the stack resolves
    Then Alice has 22 life
    And Alice's library is "Fog", "Terror"

  @cr:702.61 @cr:702.61a @cr:702.61b
  Scenario: Split second stops spells and abilities, but not mana or special actions
    Given the card:
      """
      CARD Test Shock
      COST 0
      TYPE Sorcery
      KEYWORD split-second
      SPELL
        gain-life you, 1
      END
      CARD Test Trifle
      COST 0
      TYPE Instant
      SPELL
        gain-life you, 1
      END
      CARD Test Lurker
      COST {5}{G}
      TYPE Creature
      PT 5/5
      KEYWORD morph({G})
      TRIGGERED turned-face-up(this)
        gain-life you, 2
      TRIGGERED enters(this)
        gain-life you, 100
      END
      """
    And Alice has "Test Shock" in hand
    And Bob has "Test Trifle" in hand
    And Bob controls "Prodigal Sorcerer", "Forest", "Test Lurker"
    And "Test Lurker" is face down
    When Alice casts "Test Shock"
    Then Bob cannot cast "Test Trifle" because of restriction
    And Bob cannot activate "Prodigal Sorcerer" because of restriction
    And Bob can tap "Forest" for {G}
    And Bob can turn "Test Lurker" face up
    When the stack resolves
    Then Bob can cast "Test Trifle"

  @cr:702.40 @cr:702.40a @cr:702.40b
  Scenario: Storm counts everyone's earlier spells and not later ones, once for each instance
    Given the card:
      """
      CARD Test Gale
      COST 0
      TYPE Instant
      KEYWORD storm
      KEYWORD storm
      SPELL
        gain-life you, 1
      END
      CARD Test Trifle
      COST 0
      TYPE Instant
      SPELL
        gain-life you, 1
      END
      """
    And Alice has "Test Gale" in hand
    And Bob has 3 "Test Trifle" in hand
    And Alice will answer "order-triggers" with any order
    When Bob casts "Test Trifle"
    And Bob casts "Test Trifle"
    And Alice casts "Test Gale"
    And Bob casts "Test Trifle"
    And the stack resolves
    Then Alice has 25 life

  @cr:702.44 @cr:702.44a @cr:702.44b
  Scenario: Sunburst gives a creature +1/+1 counters, and an animated artifact charge counters
    Given the card:
      """
      CARD Test Prism
      COST {2}
      TYPE Artifact
      KEYWORD sunburst
      END
      CARD Test Myr
      COST {2}
      TYPE Artifact Creature
      PT 1/1
      KEYWORD sunburst
      END
      CARD Test March
      COST 0
      TYPE Enchantment
      STATIC
        affect artifact & !creature, [add-types(creature), base-pt(1, 1)]
      END
      """
    And Alice controls 3 "Forest", "Island", "Test March"
    And Alice has "Test Prism", "Test Myr" in hand
    When Alice casts "Test Prism" paying with "Forest", "Island"
    And the stack resolves
    And Alice casts "Test Myr"
    And the stack resolves
    Then "Test Prism" has 2 charge counters
    And "Test Myr" is 2/2
