Feature: Nocturnal Hunger

  @answered @model-labelled @proves:nocturnal-hunger
  Scenario: After Alice casts Nocturnal Hunger using gift targeting Isamaru, Hound of Konda, Alice has 20 life
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Swamp"
    And Alice has "Nocturnal Hunger" in hand
    And Bob controls "Isamaru, Hound of Konda"
    Then Alice cannot cast "Nocturnal Hunger" using gift targeting "Swamp"
    And Alice can cast "Nocturnal Hunger" using gift targeting "Isamaru, Hound of Konda"
    When Alice casts "Nocturnal Hunger" using gift targeting "Isamaru, Hound of Konda"
    And Alice answers "choose" with Carol
    And the stack resolves
    Then Carol controls 1 "Food Token"
    And Bob controls no "Food Token"
    And Bob has 1 "Isamaru, Hound of Konda" in graveyard
    And Alice has 20 life

  @answered @model-labelled @proves:nocturnal-hunger
  Scenario: After Alice casts Nocturnal Hunger targeting Scryb Sprites, Bob has 20 life
    Given Alice controls 3 "Swamp"
    And Alice has "Nocturnal Hunger" in hand
    And Bob controls "Scryb Sprites"
    When Alice casts "Nocturnal Hunger" targeting "Scryb Sprites"
    And the stack resolves
    Then Alice has 18 life
    And Bob has 20 life
