Feature: Otterball Antics

  @proves:otterball-antics
  Scenario: A copy wasn't cast, so its Otter gets no counter
    Given Alice controls 2 "Island"
    And Alice has "Otterball Antics" in hand
    And Bob controls 2 "Island"
    And Bob has "Twincast" in hand
    When Alice casts "Otterball Antics"
    And Bob casts "Twincast" targeting "Otterball Antics"
    And the stack resolves
    Then Bob's "Otter Token" has no counters

  @proves:otterball-antics
  Scenario: Cast from another player's hand, it gives the counter
    Given the card:
      """
      CARD Borrowed Thought
      COST 0
      TYPE Sorcery
      SPELL
        cast you, card & in(hand, of: opponent), free
      END
      """
    And Alice has "Borrowed Thought" in hand
    And Bob has "Otterball Antics" in hand
    When Alice casts "Borrowed Thought"
    And the stack resolves
    Then Alice's "Otter Token" has 1 +1/+1 counter
