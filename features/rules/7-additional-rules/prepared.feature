Feature: Preparation cards

  Background:
    Given the card:
      """
      CARD Test Scholar // Test Lecture
      LAYOUT prepared
      FACE Test Scholar
      COST {0}
      TYPE Creature
      PT 1/1
      ORACLE This creature enters prepared.
      FACE Test Lecture
      COST {0}
      TYPE Sorcery
      ORACLE You gain 3 life.
      END
      CARD Test Dean // Lightning Bolt
      LAYOUT prepared
      FACE Test Dean
      TYPE Creature
      PT 1/1
      FACE Lightning Bolt
      COST {R}
      TYPE Instant
      ORACLE Lightning Bolt deals 3 damage to any target.
      END
      CARD Test Bell
      TYPE Artifact
      ORACLE {0}: Target creature becomes prepared.
      END
      CARD Test Nap
      TYPE Artifact
      ORACLE {0}: Target creature becomes unprepared.
      END
      CARD Test Veil
      TYPE Artifact
      ORACLE {0}: Target creature phases out.
      END
      CARD Test Coup
      TYPE Artifact
      ORACLE {0}: Gain control of target creature.
      END
      """

  @cr:722.3 @cr:722.3a @cr:722.3c @cr:722.4
  Scenario: Only a copy of the spell is cast, and that uses up the designation
    Given Alice has "Test Scholar" in hand
    Then Alice cannot cast "Test Lecture" in hand because of restriction
    When Alice casts "Test Scholar"
    And the stack resolves
    Then "Test Scholar" is prepared
    When Alice casts "Test Lecture"
    Then "Test Scholar" is not prepared
    When the stack resolves
    Then Alice has 23 life
    And Alice has 0 cards in exile
    And Alice has 0 cards in graveyard
    And the game's invariants hold

  @cr:722.3a
  Scenario: Only what has a prepare spell is prepared, and only once
    Given Alice controls "Test Scholar", "Hill Giant", "Test Bell"
    And "Test Scholar" is prepared
    When Alice activates "Test Bell" targeting "Test Scholar"
    And Alice activates "Test Bell" targeting "Hill Giant"
    And the stack resolves
    Then "Hill Giant" is not prepared
    And Alice has 1 card in exile
    And the game's invariants hold

  @cr:722.3b @cr:722.3c
  Scenario: The copy goes with the designation
    Given Alice controls "Test Scholar", "Test Nap"
    And "Test Scholar" is prepared
    When Alice activates "Test Nap" targeting "Test Scholar"
    And the stack resolves
    Then Alice has 0 cards in exile
    And the game's invariants hold

  @cr:722.3c
  Scenario: The copy goes as the permanent phases out, and comes as it phases in
    Given Alice controls "Test Scholar", "Test Veil"
    And "Test Scholar" is prepared
    When Alice activates "Test Veil" targeting "Test Scholar"
    And the stack resolves
    Then Alice has 0 cards in exile
    When the game advances to turn 5
    Then Alice has "Test Lecture" in exile
    And the game's invariants hold

  @cr:722.3c
  Scenario: Whoever controls the permanent may cast the copy
    Given Bob controls "Test Scholar"
    And "Test Scholar" is prepared
    And Alice controls "Test Coup"
    When Alice activates "Test Coup" targeting "Test Scholar"
    And the stack resolves
    And Alice casts "Test Lecture"
    And the stack resolves
    Then Alice has 23 life
    And the game's invariants hold

  @cr:722.2
  Scenario: A prepare spell may have the name of a card
    Given Alice controls "Test Dean", 2 "Mountain"
    And "Test Dean" is prepared
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" in exile targeting Bob
    And Alice casts "Lightning Bolt" in hand targeting Bob
    And the stack resolves
    Then Bob has 14 life
    And Alice has 1 card in graveyard
    And the game's invariants hold
