Feature: Myojin of Night's Reach

  @proves:myojin-of-nights-reach
  Scenario: Returned from the graveyard, it has no counter
    Given Alice controls 4 "Swamp"
    And Alice has "Zombify" in hand
    And Alice has "Myojin of Night's Reach" in graveyard
    When Alice casts "Zombify" targeting "Myojin of Night's Reach" in graveyard
    And the stack resolves
    Then "Myojin of Night's Reach" has no counters

  @proves:myojin-of-nights-reach
  Scenario: Cast from exile, it has no counter
    Given the card:
      """
      CARD Test Open Exile
      COST 1
      TYPE Artifact
      STATIC
        may-play you, in(exile), spells-only
      END
      """
    And Alice controls "Test Open Exile", 8 "Swamp"
    And Alice has "Myojin of Night's Reach" in exile
    When Alice casts "Myojin of Night's Reach" in exile
    And the stack resolves
    Then "Myojin of Night's Reach" has no counters

  @proves:myojin-of-nights-reach
  Scenario: Cast from another player's hand, it has no counter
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
    And Alice controls "Test Open Hands", 8 "Swamp"
    And Bob has "Myojin of Night's Reach" in hand
    When Alice casts Bob's "Myojin of Night's Reach" in hand
    And the stack resolves
    Then "Myojin of Night's Reach" has no counters

  @proves:myojin-of-nights-reach
  Scenario: It has no counter for an owner who takes it back from the player who cast it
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
    And Alice controls "Test Open Hands", 8 "Swamp"
    And Bob controls 6 "Island"
    And Bob has "Myojin of Night's Reach", "Aethersnatch" in hand
    When Alice casts Bob's "Myojin of Night's Reach" in hand
    And Bob casts "Aethersnatch" targeting "Myojin of Night's Reach"
    And the stack resolves
    Then Bob controls "Myojin of Night's Reach"
    And "Myojin of Night's Reach" has no counters
