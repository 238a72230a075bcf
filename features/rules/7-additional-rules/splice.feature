Feature: Splice

  @cr:702.47a
  Scenario: A spliced card is revealed and stays in the hand, and the spell does what both say
    Given Alice controls 2 "Island", "Mountain"
    And Alice has "Glacial Ray", "Reach Through Mists" in hand
    When Alice casts "Reach Through Mists" using "Glacial Ray" targeting Bob
    Then "Glacial Ray" was revealed
    And Alice controls 2 tapped "Island", tapped "Mountain"
    When the stack resolves
    Then Bob has 18 life
    And Alice has 2 cards in hand
    And Alice has "Glacial Ray" in hand

  @cr:702.47a
  Scenario: Nothing is spliced unless it is named
    Given Alice controls 2 "Island", "Mountain"
    And Alice has "Glacial Ray", "Reach Through Mists" in hand
    When Alice casts "Reach Through Mists"
    And the stack resolves
    Then Bob has 20 life
    And Alice controls 1 untapped "Island", untapped "Mountain"

  @cr:702.47a
  Scenario: A card is spliced only from its player's hand, onto another spell of the quality, and for its cost
    Given Alice controls 4 "Mountain"
    And Alice has "Glacial Ray", "Lightning Bolt" in hand
    And Bob controls 2 "Island", "Mountain"
    And Bob has "Reach Through Mists" in hand
    And Bob has "Glacial Ray" as "buried" in graveyard
    Then Alice cannot cast "Lightning Bolt" using splice
    And Alice cannot cast "Glacial Ray" in hand using splice
    When Alice casts "Lightning Bolt" targeting Bob
    Then Bob cannot cast "Reach Through Mists" using splice
    And Bob can cast "Reach Through Mists"

  @cr:702.47a
  Scenario: The splice cost is an additional cost
    Given Alice controls "Island", "Mountain"
    And Alice has "Glacial Ray", "Reach Through Mists" in hand
    Then Alice cannot cast "Reach Through Mists" using splice because of cost

  @cr:702.47d
  Scenario: A card spliced onto its twin has targets of its own, and one that is left is enough
    Given Alice controls 4 "Mountain"
    And Alice has "Glacial Ray" as "cast", "Glacial Ray" as "kept" in hand
    And Bob controls "Grizzly Bears", "Island"
    And Bob has "Unsummon" in hand
    When Alice casts "cast" using "kept" targeting "Grizzly Bears" then Bob
    And Bob casts "Unsummon" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob has 18 life

  @cr:702.47d
  Scenario: A spell whose only target was spliced on does nothing without it
    Given Alice controls 2 "Island", "Mountain"
    And Alice has "Glacial Ray", "Reach Through Mists" in hand
    And Bob controls "Grizzly Bears", "Island"
    And Bob has "Unsummon" in hand
    When Alice casts "Reach Through Mists" using splice targeting "Grizzly Bears"
    And Bob casts "Unsummon" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has 1 card in hand

  @cr:702.47b
  Scenario: A card can't be spliced without a target for its text
    Given Alice controls "Island", 4 "Forest"
    And Alice has "Wear Away", "Reach Through Mists" in hand
    Then Alice cannot cast "Reach Through Mists" using splice
    And Alice can cast "Reach Through Mists"

  @cr:702.47b
  Scenario: The main spell comes first, and then the spliced cards in the order chosen
    Given the card:
      """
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
    And Alice has "Deep Rest", "Late Thought", "Reach Through Mists" in hand
    And Alice will answer "order-cards" with "Late Thought", "Deep Rest"
    When Alice casts "Reach Through Mists" using "Deep Rest" and "Late Thought"
    And the stack resolves
    Then Alice has 24 life

  @cr:702.47b
  Scenario: The other order gives another result
    Given the card:
      """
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
    And Alice has "Deep Rest", "Late Thought", "Reach Through Mists" in hand
    And Alice will answer "order-cards" with "Deep Rest", "Late Thought"
    When Alice casts "Reach Through Mists" using "Deep Rest" and "Late Thought"
    And the stack resolves
    Then Alice has 23 life

  @cr:702.47c
  Scenario: The spell keeps its own color, and is the source of the spliced damage
    Given Alice controls 2 "Island", "Mountain"
    And Alice has "Glacial Ray", "Reach Through Mists" in hand
    And Bob controls "Galina's Knight"
    When Alice casts "Reach Through Mists" using splice targeting "Galina's Knight"
    And the stack resolves
    Then Bob has "Galina's Knight" in graveyard

  @cr:702.47c @cr:707.10
  Scenario: A copy has the spliced text, and may be aimed apart from the original
    Given Alice controls 2 "Island", "Mountain"
    And Alice has "Glacial Ray", "Reach Through Mists" in hand
    And Bob controls 2 "Mountain"
    And Bob has "Fork" in hand
    And Bob will answer "may" with yes
    And Bob will answer "target" with Alice
    When Alice casts "Reach Through Mists" using splice targeting Bob
    And Bob casts "Fork" targeting "Reach Through Mists"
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
