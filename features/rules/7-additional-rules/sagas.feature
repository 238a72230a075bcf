Feature: Sagas

  @cr:714.2b @cr:714.3a @cr:714.3c @cr:505.4
  Scenario: A Saga gets a counter as it enters, and one in each of its controller's turns
    Given Alice controls 3 "Plains"
    And Alice has "History of Benalia" in hand
    When Alice casts "History of Benalia"
    And the stack resolves
    Then Alice controls 1 "Knight"
    When the game advances to Bob's end step
    Then "History of Benalia" has 1 lore counter
    When the game advances to Alice's precombat main phase
    And the stack resolves
    Then Alice controls 2 "Knight"
    And the game's invariants hold

  @cr:714.2c @cr:714.4 @cr:704.5s @cr:714.2d
  Scenario: Each chapter that is passed triggers, and the Saga stays until the last has left the stack
    Given the card:
      """
      CARD Test Epic
      COST {0}
      TYPE Enchantment - Saga
      ORACLE I — You gain 1 life.
      ORACLE II, III — You gain 10 life.
      END

      CARD Test Quill
      TYPE Artifact
      ORACLE {0}: Put two lore counters on target enchantment.
      END
      """
    And Alice controls "Test Epic", "Test Quill"
    And "Test Epic" has 1 lore counter
    When Alice activates "Test Quill" targeting "Test Epic"
    And the top of the stack resolves
    And Alice answers "order-triggers" with ability 2 of "Test Epic", ability 3 of "Test Epic"
    And the top of the stack resolves
    Then Alice controls "Test Epic"
    When the stack resolves
    Then Alice has 40 life
    And Alice has "Test Epic" in graveyard
    And the game's invariants hold

  @cr:714.2b
  Scenario: Removing a counter triggers nothing, and the chapter can come again
    Given the card:
      """
      CARD Test Epic
      COST {0}
      TYPE Enchantment - Saga
      ORACLE I — You gain 1 life.
      ORACLE II, III — You gain 10 life.
      END

      CARD Test Eraser
      TYPE Artifact
      ORACLE {0}: Remove a lore counter from target enchantment.
      END
      """
    And Alice controls "Test Epic", "Test Eraser"
    And "Test Epic" has 2 lore counters
    When Alice activates "Test Eraser" targeting "Test Epic"
    And the stack resolves
    Then Alice has 20 life
    When the turn ends
    And the game advances to Alice's precombat main phase
    And the stack resolves
    Then Alice has 30 life
    And the game's invariants hold

  @cr:714.3a @cr:714.3c
  Scenario: An effect doubles the counter that a Saga enters with, and not that of the turn
    Given Alice controls "Doubling Season", "History of Benalia"
    And it is Alice's draw step
    When the game advances to Alice's precombat main phase
    And the stack resolves
    Then "History of Benalia" has 1 lore counter
    And the game's invariants hold

  @cr:714.2d @cr:714.3c @cr:714.4
  Scenario: A Saga without chapters neither advances nor ends
    Given the card:
      """
      CARD Test Epic
      COST {0}
      TYPE Enchantment - Saga
      ORACLE I — You gain 1 life.
      ORACLE II, III — You gain 10 life.
      END

      CARD Test Silence
      TYPE Artifact
      STATIC
        affect Saga, lose-all-abilities
      END
      """
    And Alice controls "Test Silence", "Test Epic"
    And "Test Epic" has 3 lore counters
    And it is Alice's draw step
    When the game advances to Alice's precombat main phase
    Then "Test Epic" has 3 lore counters
    And the game's invariants hold

  @cr:702.155 @cr:702.155a @cr:702.155b @cr:714.3b
  Scenario: Read ahead skips the earlier chapters
    Given the card:
      """
      CARD Test Digest
      COST {0}
      TYPE Enchantment - Saga
      ORACLE Read ahead
      ORACLE I — You gain 1 life.
      ORACLE II — You gain 10 life.
      ORACLE III — You gain 100 life.
      END
      """
    And Alice has "Test Digest" in hand
    When Alice casts "Test Digest"
    And the stack resolves
    Then Alice is asked "number" with options 1, 2, 3
    When Alice answers "number" with 2
    Then Alice has 30 life
    When the turn ends
    And the game advances to Alice's precombat main phase
    And the stack resolves
    Then Alice has 130 life
    And the game's invariants hold

  @cr:712.14a @cr:714.4
  Scenario: A Saga that returns transformed is not sacrificed
    Given the card:
      """
      CARD Test Legend // Test Hero
      LAYOUT transforming
      FACE Test Legend
      TYPE Enchantment - Saga
      ORACLE I — Exile this Saga, then return it to the battlefield transformed under your control.
      FACE Test Hero
      TYPE Enchantment Creature
      PT 3/3
      END
      """
    And Alice controls "Test Legend"
    And it is Alice's draw step
    When the game advances to Alice's precombat main phase
    And the stack resolves
    Then "Test Hero" is transformed
    And "Test Hero" is summoning sick
    And "Test Hero" has no counters
    And the game's invariants hold
