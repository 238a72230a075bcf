Feature: Zhulodok, Void Gorger

  @proves:zhulodok-void-gorger
  Scenario: A spell cast from exile has no cascade
    Given the card:
      """
      CARD Test Open Exile
      COST 1
      TYPE Artifact
      STATIC
        may-play you, in(exile), spells-only
      END
      """
    And Alice controls "Zhulodok, Void Gorger", "Test Open Exile", 7 "Forest"
    And Alice has "Hexplate Golem" in exile
    When Alice casts "Hexplate Golem" in exile
    Then Alice has priority
    And the stack has 1 object

  @proves:zhulodok-void-gorger
  Scenario: A spell cast from another player's hand has no cascade
    Given the card:
      """
      CARD Test Open Hands
      COST 1
      TYPE Artifact
      STATIC
        may-play player, in(hand), spells-only
        as-though-flash spell
      END
      """
    And Alice controls "Zhulodok, Void Gorger", "Test Open Hands", 7 "Forest"
    And Bob has "Hexplate Golem" in hand
    When Alice casts Bob's "Hexplate Golem" in hand
    Then Alice has priority
    And the stack has 1 object

  @proves:zhulodok-void-gorger
  Scenario: A spell that an opponent casts from its controller's hand has no cascade
    Given the card:
      """
      CARD Test Open Hands
      COST 1
      TYPE Artifact
      STATIC
        may-play player, in(hand), spells-only
        as-though-flash spell
      END
      """
    And Alice controls "Test Open Hands", 7 "Forest"
    And Bob controls "Zhulodok, Void Gorger"
    And Bob has "Hexplate Golem" in hand
    When Alice casts Bob's "Hexplate Golem" in hand
    Then Alice has priority
    And the stack has 1 object
