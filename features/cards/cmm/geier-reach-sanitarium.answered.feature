Feature: Geier Reach Sanitarium

  @answered @model-labelled @proves:geier-reach-sanitarium
  Scenario: After Alice activates ability 2 of Geier Reach Sanitarium and Alice taps Geier Reach Sanitarium for {C}, Alice has {C} in her mana pool
    Given Alice controls "Geier Reach Sanitarium", 2 "Forest"
    And Alice has "Grizzly Bears" in hand
    And Bob has "Savannah Lions" in hand
    Then Alice can activate ability 2 of "Geier Reach Sanitarium"
    And Alice can tap "Geier Reach Sanitarium" for {C}
    When Alice activates ability 2 of "Geier Reach Sanitarium"
    And the stack resolves
    Then Alice is asked "discard"
    When Alice answers "discard" with "Grizzly Bears"
    Then Bob is asked "discard"
    When Bob answers "discard" with "Savannah Lions"
    Then Alice controls 3 tapped lands
    And Alice has 1 cards in hand
    When the game advances to Alice's precombat main phase
    And Alice taps "Geier Reach Sanitarium" for {C}
    Then Bob has no mana in his mana pool
    And "Geier Reach Sanitarium" is tapped
    And Alice has {C} in her mana pool

  @answered @model-labelled @proves:geier-reach-sanitarium
  Scenario: After Alice activates ability 2 of Geier Reach Sanitarium, Bob has 1 cards in graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls "Geier Reach Sanitarium", 2 "Forest"
    When Alice activates ability 2 of "Geier Reach Sanitarium"
    And the stack resolves
    Then Carol has 1 cards in graveyard
    And Bob has 1 cards in graveyard
