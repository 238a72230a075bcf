Feature: Thieving Otter

  @answered @model-labelled @proves:thieving-otter
  Scenario: After Alice casts Soul's Fire targeting Thieving Otter then Bob, Bob has 0 cards in hand
    Given Alice controls "Thieving Otter", 3 "Mountain"
    And Alice has "Soul's Fire" in hand
    When Alice casts "Soul's Fire" targeting "Thieving Otter" then Bob
    And the stack resolves
    Then Alice has 1 cards in hand
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:thieving-otter
  Scenario: After Alice casts Soul's Fire targeting Thieving Otter then Bob, Alice has 1 cards in hand
    Given the players are Alice, Bob and Carol
    And Alice controls "Thieving Otter", 3 "Mountain"
    And Alice has "Soul's Fire" in hand
    When Alice casts "Soul's Fire" targeting "Thieving Otter" then Bob
    And the stack resolves
    Then Alice has 1 cards in hand

  @answered @model-labelled @proves:thieving-otter
  Scenario: After Alice casts Soul's Fire targeting Thieving Otter then Alice, Alice has 0 cards in hand
    Given Alice controls "Thieving Otter", 3 "Mountain"
    And Alice has "Soul's Fire" in hand
    When Alice casts "Soul's Fire" targeting "Thieving Otter" then Alice
    And the stack resolves
    Then Alice has 0 cards in hand
