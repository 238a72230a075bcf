Feature: Consuming Aberration

  @answered @model-labelled @proves:consuming-aberration
  Scenario: After Alice casts Consuming Aberration and Alice casts Craw Wurm, Alice has 1 cards in graveyard
    Given Alice controls 4 "Island", "Swamp", 6 "Forest"
    And Alice has "Consuming Aberration", "Craw Wurm" in hand
    And Alice has "Hill Giant" in graveyard
    And Bob has "Merfolk of the Pearl Trident" in graveyard
    When Alice casts "Consuming Aberration"
    And the stack resolves
    Then Alice controls 1 "Consuming Aberration"
    When Alice casts "Craw Wurm"
    And the stack resolves
    Then "Consuming Aberration" is 21/21
    And Alice has 1 cards in graveyard

  @answered @model-labelled @proves:consuming-aberration
  Scenario: After Alice casts Consuming Aberration and Carol casts Vindicate, Carol has 2 cards in graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Island", "Swamp"
    And Alice has "Consuming Aberration" in hand
    And Carol controls 2 "Plains", "Swamp"
    And Carol has "Vindicate" in hand
    And Carol has "Pearled Unicorn" in graveyard
    When Alice casts "Consuming Aberration"
    And the game advances to Carol's precombat main phase
    Then "Consuming Aberration" is 1/1
    And Alice controls 1 "Consuming Aberration"
    When Carol casts "Vindicate" targeting "Consuming Aberration"
    And the stack resolves
    Then Carol has 2 cards in graveyard

  @answered @model-labelled @proves:consuming-aberration
  Scenario: After Alice casts Grizzly Bears, Consuming Aberration is 41/41
    Given the players are Alice, Bob and Carol
    And Alice controls "Consuming Aberration", 2 "Forest"
    And Alice has "Grizzly Bears" in hand
    And Bob has "Angel's Mercy" in graveyard
    When Alice casts "Grizzly Bears"
    And the stack resolves
    Then "Consuming Aberration" is 41/41
