Feature: Keywords of spells

  @cr:702.85 @cr:702.85a
  Scenario: Cascade passes over lands and cards that cost as much, and casts the first cheaper one
    Given Alice controls 4 "Forest", "Plains", "Forest"
    And Alice has "Captured Sunlight" in hand
    And Alice's library is "Island", "Hill Giant", "Grizzly Bears", "Terror"
    And Alice will answer "may" with yes
    When Alice casts "Captured Sunlight"
    And the top of the stack resolves
    Then the stack is "Grizzly Bears", "Captured Sunlight"
    And Alice has "Terror" on top of her library
    And Alice has 3 cards in library

  @cr:701.57 @cr:701.57a @cr:701.57b
  Scenario: A discovered card that isn't cast goes to the hand
    Given the card:
      """
      CARD Test Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED performs(you, discover)
        gain-life you, that-much
      END
      """
    And Alice controls "Test Watcher", 5 "Mountain"
    And Alice has "Daring Discovery" in hand
    And Alice's library is "Craw Wurm", "Hill Giant", "Terror"
    And Alice will answer "may" with no
    When Alice casts "Daring Discovery"
    And the stack resolves
    Then Alice has "Hill Giant" in hand
    And Alice's library is "Terror", "Craw Wurm"
    And Alice has 24 life

  @cr:702.99 @cr:702.99a @cr:702.99c @cr:707.12
  Scenario: An encoded card is copied and cast, and stays in exile
    Given Alice controls "Hill Giant", 4 "Island"
    And Alice has "Last Thoughts" in hand
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    When Alice casts "Last Thoughts"
    And the stack resolves
    And Alice attacks with "Hill Giant"
    And combat ends
    Then Alice has 2 cards in hand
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
    Given Alice controls 2 "Mountain", "Plains"
    And Alice has "Wear // Tear" as "both" in hand
    And Bob controls "Sol Ring", "Crusade"
    Then Alice can cast "Wear"
    And Alice can cast "Wear // Tear" using fuse
    When Alice casts "Wear // Tear" using fuse targeting "Sol Ring" then "Crusade"
    Then "both" has mana value 3
    And "both" is multicolored
    When the stack resolves
    Then Bob has "Sol Ring", "Crusade" in graveyard
    And Alice controls 3 tapped lands

  @cr:702.69 @cr:702.69a
  Scenario: Gravestorm counts the permanents that went to a graveyard
    Given Alice controls 6 "Mountain", "Mox Sapphire"
    And Alice has "Follow the Bodies", "Boil" in hand
    And Bob controls 2 "Island"
    When Alice casts "Boil"
    And the stack resolves
    And Alice casts "Follow the Bodies"
    And the stack resolves
    Then Alice controls 3 "Clue"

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
    Given Alice controls 2 "Mountain"
    And Alice has "Sudden Shock" in hand
    And Bob has "Whitesun's Passage" in hand
    And Bob controls "Prodigal Sorcerer", "Forest", "Patron of the Wild", 4 "Plains"
    And "Patron of the Wild" is face down
    When Alice casts "Sudden Shock" targeting Bob
    Then Bob cannot cast "Whitesun's Passage" because of restriction
    And Bob cannot activate "Prodigal Sorcerer" because of restriction
    And Bob can tap "Forest" for {G}
    And Bob can turn "Patron of the Wild" face up
    When the stack resolves
    Then Bob can cast "Whitesun's Passage"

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
      """
    And Alice has "Test Gale" in hand
    And Bob controls 6 "Plains"
    And Bob has 3 "Whitesun's Passage" in hand
    And Alice will answer "order-triggers" with any order
    When Bob casts "Whitesun's Passage"
    And Bob casts "Whitesun's Passage"
    And Alice casts "Test Gale"
    And Bob casts "Whitesun's Passage"
    And the stack resolves
    Then Alice has 25 life

  @cr:702.44 @cr:702.44a @cr:702.44b
  Scenario: Sunburst gives a creature +1/+1 counters, and an animated artifact charge counters
    Given Alice controls 4 "Forest", "Island", "March of the Machines"
    And Alice has "Pentad Prism", "Suntouched Myr" in hand
    When Alice casts "Pentad Prism" paying with "Forest", "Island"
    And the stack resolves
    And Alice casts "Suntouched Myr"
    And the stack resolves
    Then "Pentad Prism" has 2 charge counters
    And "Suntouched Myr" is 1/1
