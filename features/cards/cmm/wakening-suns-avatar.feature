Feature: Wakening Sun's Avatar

  @proves:wakening-suns-avatar
  Scenario: Returned from the graveyard, it doesn't trigger
    Given Alice controls 4 "Swamp", "Hill Giant"
    And Alice has "Zombify" in hand
    And Alice has "Wakening Sun's Avatar" in graveyard
    When Alice casts "Zombify" targeting "Wakening Sun's Avatar" in graveyard
    And the stack resolves
    Then "Wakening Sun's Avatar" triggered 0 times
    And Alice controls "Hill Giant"

  @proves:wakening-suns-avatar
  Scenario: Cast from exile, it destroys nothing
    Given the card:
      """
      CARD Test Open Exile
      COST 1
      TYPE Artifact
      STATIC
        may-play you, in(exile), spells-only
      END
      """
    And Alice controls "Test Open Exile", 8 "Plains", "Hill Giant"
    And Alice has "Wakening Sun's Avatar" in exile
    When Alice casts "Wakening Sun's Avatar" in exile
    And the stack resolves
    Then Alice controls "Wakening Sun's Avatar", "Hill Giant"

  @proves:wakening-suns-avatar
  Scenario: Cast from another player's hand, it destroys nothing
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
    And Alice controls "Test Open Hands", 8 "Plains", "Hill Giant"
    And Bob has "Wakening Sun's Avatar" in hand
    When Alice casts Bob's "Wakening Sun's Avatar" in hand
    And the stack resolves
    Then Alice controls "Wakening Sun's Avatar", "Hill Giant"

  @proves:wakening-suns-avatar
  Scenario: It destroys nothing for an owner who takes it back from the player who cast it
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
    And Alice controls "Test Open Hands", 8 "Plains", "Hill Giant"
    And Bob controls 6 "Island"
    And Bob has "Wakening Sun's Avatar", "Aethersnatch" in hand
    When Alice casts Bob's "Wakening Sun's Avatar" in hand
    And Bob casts "Aethersnatch" targeting "Wakening Sun's Avatar"
    And the stack resolves
    Then Bob controls "Wakening Sun's Avatar"
    And Alice controls "Hill Giant"
