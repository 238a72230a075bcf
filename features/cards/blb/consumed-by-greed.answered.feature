Feature: Consumed by Greed

  @answered @model-labelled @proves:consumed-by-greed
  Scenario: After Alice casts Consumed by Greed using gift targeting Bob then Alice's Craw Wurm in graveyard, Bob has 0 cards in hand
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Swamp"
    And Alice has "Consumed by Greed" in hand
    And Alice has "Craw Wurm" in graveyard
    And Bob controls "Craw Wurm"
    And Bob has "Hill Giant" in graveyard
    Then Alice can cast "Consumed by Greed" using gift targeting Bob then Alice's "Craw Wurm" in graveyard
    And Alice cannot cast "Consumed by Greed" using gift targeting Alice
    And Alice cannot cast "Consumed by Greed" using gift targeting Bob then "Hill Giant" in graveyard
    When Alice casts "Consumed by Greed" using gift targeting Bob then Alice's "Craw Wurm" in graveyard
    And Alice answers "choose" with Carol
    And the stack resolves
    Then Bob has 1 "Craw Wurm" in graveyard
    And Alice has 1 cards in hand
    And Carol has 1 cards in hand
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:consumed-by-greed
  Scenario: After Alice casts Consumed by Greed targeting Carol then nothing, Carol has 1 Nyxborn Courser in graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Swamp", "Hill Giant"
    And Alice has "Consumed by Greed" in hand
    And Bob controls "Craw Wurm"
    And Carol controls "Nyxborn Courser"
    Then Alice can cast "Consumed by Greed"
    When Alice casts "Consumed by Greed" targeting Carol then nothing
    And the stack resolves
    Then Carol has 1 "Nyxborn Courser" in graveyard

  @answered @model-labelled @proves:consumed-by-greed
  Scenario: After Alice casts Giant Growth targeting Obsianus Golem, Alice cannot cast Consumed by Greed using gift
    Given Alice controls 3 "Swamp", "Obsianus Golem", "Forest"
    And Alice has "Consumed by Greed", "Giant Growth" in hand
    When Alice casts "Giant Growth" targeting "Obsianus Golem"
    And the stack resolves
    Then Alice cannot cast "Consumed by Greed" using gift

  @answered @model-labelled @proves:consumed-by-greed
  Scenario: After Alice casts Consumed by Greed targeting Bob then nothing, Bob cannot answer sacrifice with Dryad Arbor
    Given Alice controls 3 "Swamp"
    And Alice has "Consumed by Greed" in hand
    And Bob controls "Dryad Arbor", "Air Elemental", "Obsianus Golem"
    When Alice casts "Consumed by Greed" targeting Bob then nothing
    And the stack resolves
    Then Bob is asked "sacrifice"
    And Bob cannot answer "sacrifice" with "Dryad Arbor"
