Feature: Stroke of Midnight

  @answered @model-labelled @proves:stroke-of-midnight
  Scenario: After Alice casts Stroke of Midnight targeting Hill Giant, Alice controls 1 Pearled Unicorn
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Plains", "Pearled Unicorn"
    And Alice has "Stroke of Midnight" in hand
    And Bob controls "Hill Giant"
    Then Alice cannot cast "Stroke of Midnight" targeting "Plains"
    When Alice casts "Stroke of Midnight" targeting "Hill Giant"
    And the stack resolves
    Then Bob controls 1 "Human Token"
    And Bob's "Human Token" is 1/1
    And Carol controls no "Human Token"
    And Bob's "Human Token" is white
    And Bob has 1 "Hill Giant" in graveyard
    And Alice controls 1 "Pearled Unicorn"

  @answered @model-labelled @proves:stroke-of-midnight
  Scenario: After Alice casts Stroke of Midnight targeting Scathe Zombies, Carol controls 1 Human Token
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Plains"
    And Alice has "Stroke of Midnight" in hand
    And Carol controls "Scathe Zombies"
    When Alice casts "Stroke of Midnight" targeting "Scathe Zombies"
    And the stack resolves
    Then Carol controls 1 "Human Token"

  @answered @model-labelled @proves:stroke-of-midnight
  Scenario: After Alice casts Stroke of Midnight targeting Hill Giant, Bob controls 1 Human Token
    Given Alice controls 3 "Plains"
    And Alice has "Stroke of Midnight" in hand
    And Bob controls "Hill Giant"
    And "Hill Giant" is owned by Alice
    When Alice casts "Stroke of Midnight" targeting "Hill Giant"
    And the stack resolves
    Then Bob controls 1 "Human Token"
