Feature: Wear Down

  @answered @model-labelled @proves:wear-down
  Scenario: After Alice casts Wear Down using gift targeting nothing then Obsianus Golem, Greed, Alice has 1 Obsianus Golem in graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Forest", "Obsianus Golem", "Greed"
    And Alice has "Wear Down" in hand
    Then Alice can cast "Wear Down" using gift targeting nothing then "Obsianus Golem", "Greed"
    And Alice cannot cast "Wear Down" using gift targeting nothing then "Forest", "Forest"
    When Alice casts "Wear Down" using gift targeting nothing then "Obsianus Golem", "Greed"
    And Alice answers "choose" with Bob
    And the stack resolves
    Then Bob has 1 cards in hand
    And Carol has 0 cards in hand
    And Alice has 1 "Obsianus Golem" in graveyard

  @answered @model-labelled @proves:wear-down
  Scenario: After Alice casts Wear Down targeting Unholy Strength then nothing, Alice has 1 Unholy Strength in graveyard
    Given Alice controls 2 "Forest", "Hill Giant", "Unholy Strength", "Obsianus Golem"
    And Alice has "Wear Down" in hand
    And "Unholy Strength" is attached to "Hill Giant"
    Then Alice can cast "Wear Down" targeting "Unholy Strength" then nothing
    And Alice cannot cast "Wear Down" targeting "Forest"
    And Alice can cast "Wear Down" targeting "Obsianus Golem"
    When Alice casts "Wear Down" targeting "Unholy Strength" then nothing
    And the top of the stack resolves
    Then Alice has 1 "Unholy Strength" in graveyard
