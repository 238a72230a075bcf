Feature: Preparation cards

  @cr:722.3 @cr:722.3a @cr:722.3c @cr:722.4
  Scenario: Only a copy of the spell is cast, and that uses up the designation
    Given Alice controls 7 "Island"
    And Alice has "Landscape Painter" in hand
    Then Alice cannot cast "Vibrant Idea" in hand because of restriction
    When Alice casts "Landscape Painter"
    And the stack resolves
    Then "Landscape Painter" is prepared
    When Alice casts "Vibrant Idea"
    Then "Landscape Painter" is not prepared
    When the stack resolves
    Then Alice has 2 cards in hand
    And Alice has 0 cards in exile
    And Alice has 0 cards in graveyard
    And the game's invariants hold

  @cr:722.3a
  Scenario: Only what has a prepare spell is prepared, and only once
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

      CARD Test Bell
      TYPE Artifact
      ORACLE {0}: Target creature becomes prepared.
      END
      """
    And Alice controls "Test Scholar", "Hill Giant", "Test Bell"
    And "Test Scholar" is prepared
    When Alice activates "Test Bell" targeting "Test Scholar"
    And Alice activates "Test Bell" targeting "Hill Giant"
    And the stack resolves
    Then "Hill Giant" is not prepared
    And Alice has 1 card in exile
    And the game's invariants hold

  @cr:722.3b @cr:722.3c
  Scenario: The copy goes with the designation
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

      CARD Test Nap
      TYPE Artifact
      ORACLE {0}: Target creature becomes unprepared.
      END
      """
    And Alice controls "Test Scholar", "Test Nap"
    And "Test Scholar" is prepared
    When Alice activates "Test Nap" targeting "Test Scholar"
    And the stack resolves
    Then Alice has 0 cards in exile
    And the game's invariants hold

  @cr:722.3c
  Scenario: The copy goes as the permanent phases out, and comes as it phases in
    Given Alice controls "Landscape Painter", "Haystack", 2 "Plains"
    And "Landscape Painter" is prepared
    When Alice activates "Haystack" targeting "Landscape Painter"
    And the stack resolves
    Then Alice has 0 cards in exile
    When the game advances to turn 5
    Then Alice has "Vibrant Idea" in exile
    And the game's invariants hold

  @cr:722.3c
  Scenario: Whoever controls the permanent may cast the copy
    Given Bob controls "Landscape Painter"
    And "Landscape Painter" is prepared
    And Alice controls "Beguiler of Wills", "Grizzly Bears", 5 "Island"
    When Alice activates "Beguiler of Wills" targeting "Landscape Painter"
    And the stack resolves
    And Alice casts "Vibrant Idea"
    And the stack resolves
    Then Alice has 2 cards in hand
    And the game's invariants hold

  @cr:722.2
  Scenario: A prepare spell may have the name of a card
    Given Alice controls "Emeritus of Conflict", 2 "Mountain"
    And "Emeritus of Conflict" is prepared
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" in exile targeting Bob
    And Alice casts "Lightning Bolt" in hand targeting Bob
    And the stack resolves
    Then Bob has 14 life
    And Alice has 1 card in graveyard
    And the game's invariants hold
