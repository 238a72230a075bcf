Feature: Splice

  @cr:702.47a
  Scenario: A spliced card is revealed and stays in the hand, and the spell does what both say
    Given the card:
      """
      CARD Rime Dart
      COST R
      TYPE Instant
      SUB Arcane
      ORACLE Rime Dart deals 2 damage to any target.
      ORACLE Splice onto Arcane {1}
      END
      CARD Mist Walk
      COST U
      TYPE Instant
      SUB Arcane
      ORACLE Draw a card.
      END
      """
    And Alice controls 2 "Island"
    And Alice has "Rime Dart", "Mist Walk" in hand
    When Alice casts "Mist Walk" using "Rime Dart" targeting Bob
    Then "Rime Dart" was revealed
    And Alice controls 2 tapped "Island"
    When the stack resolves
    Then Bob has 18 life
    And Alice has 2 cards in hand
    And Alice has "Rime Dart" in hand

  @cr:702.47a
  Scenario: Nothing is spliced unless it is named
    Given the card:
      """
      CARD Rime Dart
      COST R
      TYPE Instant
      SUB Arcane
      ORACLE Rime Dart deals 2 damage to any target.
      ORACLE Splice onto Arcane {1}
      END
      CARD Mist Walk
      COST U
      TYPE Instant
      SUB Arcane
      ORACLE Draw a card.
      END
      """
    And Alice controls 2 "Island"
    And Alice has "Rime Dart", "Mist Walk" in hand
    When Alice casts "Mist Walk"
    And the stack resolves
    Then Bob has 20 life
    And Alice controls 1 untapped "Island"

  @cr:702.47a
  Scenario: A card is spliced only from its player's hand, onto another spell of the quality, and for its cost
    Given the card:
      """
      CARD Rime Dart
      COST R
      TYPE Instant
      SUB Arcane
      ORACLE Rime Dart deals 2 damage to any target.
      ORACLE Splice onto Arcane {1}
      END
      CARD Mist Walk
      COST U
      TYPE Instant
      SUB Arcane
      ORACLE Draw a card.
      END
      """
    And Alice controls 3 "Mountain"
    And Alice has "Rime Dart", "Lightning Bolt" in hand
    And Bob controls 2 "Island"
    And Bob has "Mist Walk" in hand
    And Bob has "Rime Dart" as "buried" in graveyard
    Then Alice cannot cast "Lightning Bolt" using splice
    And Alice cannot cast "Rime Dart" in hand using splice
    When Alice casts "Lightning Bolt" targeting Bob
    Then Bob cannot cast "Mist Walk" using splice
    And Bob can cast "Mist Walk"

  @cr:702.47a
  Scenario: The splice cost is an additional cost
    Given the card:
      """
      CARD Rime Dart
      COST R
      TYPE Instant
      SUB Arcane
      ORACLE Rime Dart deals 2 damage to any target.
      ORACLE Splice onto Arcane {1}
      END
      CARD Mist Walk
      COST U
      TYPE Instant
      SUB Arcane
      ORACLE Draw a card.
      END
      """
    And Alice controls "Island"
    And Alice has "Rime Dart", "Mist Walk" in hand
    Then Alice cannot cast "Mist Walk" using splice because of cost

  @cr:702.47d
  Scenario: A card spliced onto its twin has targets of its own, and one that is left is enough
    Given the card:
      """
      CARD Rime Dart
      COST R
      TYPE Instant
      SUB Arcane
      ORACLE Rime Dart deals 2 damage to any target.
      ORACLE Splice onto Arcane {1}
      END
      """
    And Alice controls 2 "Mountain"
    And Alice has "Rime Dart" as "cast", "Rime Dart" as "kept" in hand
    And Bob controls "Grizzly Bears", "Island"
    And Bob has "Unsummon" in hand
    When Alice casts "cast" using "kept" targeting "Grizzly Bears" then Bob
    And Bob casts "Unsummon" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob has 18 life

  @cr:702.47d
  Scenario: A spell whose only target was spliced on does nothing without it
    Given the card:
      """
      CARD Rime Dart
      COST R
      TYPE Instant
      SUB Arcane
      ORACLE Rime Dart deals 2 damage to any target.
      ORACLE Splice onto Arcane {1}
      END
      CARD Mist Walk
      COST U
      TYPE Instant
      SUB Arcane
      ORACLE Draw a card.
      END
      """
    And Alice controls 2 "Island"
    And Alice has "Rime Dart", "Mist Walk" in hand
    And Bob controls "Grizzly Bears", "Island"
    And Bob has "Unsummon" in hand
    When Alice casts "Mist Walk" using splice targeting "Grizzly Bears"
    And Bob casts "Unsummon" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has 1 card in hand

  @cr:702.47b
  Scenario: A card can't be spliced without a target for its text
    Given the card:
      """
      CARD Mist Walk
      COST U
      TYPE Instant
      SUB Arcane
      ORACLE Draw a card.
      END
      CARD Iron Rot
      COST R
      TYPE Instant
      SUB Arcane
      ORACLE Destroy target artifact.
      ORACLE Splice onto Arcane {0}
      END
      """
    And Alice controls "Island"
    And Alice has "Iron Rot", "Mist Walk" in hand
    Then Alice cannot cast "Mist Walk" using splice
    And Alice can cast "Mist Walk"

  @cr:702.47b
  Scenario: The main spell comes first, and then the spliced cards in the order chosen
    Given the card:
      """
      CARD Mist Walk
      COST U
      TYPE Instant
      SUB Arcane
      ORACLE Draw a card.
      END
      CARD Deep Rest
      COST W
      TYPE Sorcery
      ORACLE You gain 1 life for each card in your hand.
      ORACLE Splice onto instant or sorcery {0}
      END
      CARD Late Thought
      COST U
      TYPE Instant
      SUB Arcane
      ORACLE Draw a card.
      ORACLE Splice onto Arcane {0}
      END
      """
    And Alice controls "Island"
    And Alice has "Deep Rest", "Late Thought", "Mist Walk" in hand
    And Alice will answer "order-cards" with "Late Thought", "Deep Rest"
    When Alice casts "Mist Walk" using "Deep Rest" and "Late Thought"
    And the stack resolves
    Then Alice has 24 life

  @cr:702.47b
  Scenario: The other order gives another result
    Given the card:
      """
      CARD Mist Walk
      COST U
      TYPE Instant
      SUB Arcane
      ORACLE Draw a card.
      END
      CARD Deep Rest
      COST W
      TYPE Sorcery
      ORACLE You gain 1 life for each card in your hand.
      ORACLE Splice onto instant or sorcery {0}
      END
      CARD Late Thought
      COST U
      TYPE Instant
      SUB Arcane
      ORACLE Draw a card.
      ORACLE Splice onto Arcane {0}
      END
      """
    And Alice controls "Island"
    And Alice has "Deep Rest", "Late Thought", "Mist Walk" in hand
    And Alice will answer "order-cards" with "Deep Rest", "Late Thought"
    When Alice casts "Mist Walk" using "Deep Rest" and "Late Thought"
    And the stack resolves
    Then Alice has 23 life

  @cr:702.47c
  Scenario: The spell keeps its own color, and is the source of the spliced damage
    Given the card:
      """
      CARD Rime Dart
      COST R
      TYPE Instant
      SUB Arcane
      ORACLE Rime Dart deals 2 damage to any target.
      ORACLE Splice onto Arcane {1}
      END
      CARD Mist Walk
      COST U
      TYPE Instant
      SUB Arcane
      ORACLE Draw a card.
      END
      CARD Ash Monk
      COST 1
      TYPE Creature
      PT 2/2
      ORACLE Protection from red
      END
      """
    And Alice controls 2 "Island"
    And Alice has "Rime Dart", "Mist Walk" in hand
    And Bob controls "Ash Monk"
    When Alice casts "Mist Walk" using splice targeting "Ash Monk"
    And the stack resolves
    Then Bob has "Ash Monk" in graveyard

  @cr:702.47c @cr:707.10
  Scenario: A copy has the spliced text, and may be aimed apart from the original
    Given the card:
      """
      CARD Rime Dart
      COST R
      TYPE Instant
      SUB Arcane
      ORACLE Rime Dart deals 2 damage to any target.
      ORACLE Splice onto Arcane {1}
      END
      CARD Mist Walk
      COST U
      TYPE Instant
      SUB Arcane
      ORACLE Draw a card.
      END
      """
    And Alice controls 2 "Island"
    And Alice has "Rime Dart", "Mist Walk" in hand
    And Bob controls 2 "Mountain"
    And Bob has "Fork" in hand
    And Bob will answer "may" with yes
    And Bob will answer "target" with Alice
    When Alice casts "Mist Walk" using splice targeting Bob
    And Bob casts "Fork" targeting "Mist Walk"
    And the stack resolves
    Then Alice has 18 life
    And Bob has 18 life
    And Bob has 1 card in hand

  @cr:702.47e
  Scenario: The card has lost the text when it is cast again
    Given the card:
      """
      CARD Rime Dart
      COST R
      TYPE Instant
      SUB Arcane
      ORACLE Rime Dart deals 2 damage to any target.
      ORACLE Splice onto Arcane {1}
      END
      CARD Mist Return
      COST 0
      TYPE Instant
      SUB Arcane
      ORACLE You gain 1 life.
      ORACLE Flashback {0}
      END
      """
    And Alice controls 2 "Island"
    And Alice has "Rime Dart", "Mist Return" in hand
    When Alice casts "Mist Return" using splice targeting Bob
    And the stack resolves
    And Alice casts "Mist Return" using flashback
    And the stack resolves
    Then Bob has 18 life
    And Alice has 22 life
