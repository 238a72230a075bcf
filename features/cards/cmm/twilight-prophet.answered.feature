Feature: Twilight Prophet

  @answered @model-labelled @proves:twilight-prophet
  Scenario: Seal of Fire was not revealed by Alice's upkeep
    Given it is Bob's end step
    And Alice controls "Twilight Prophet", 2 "Savannah Lions", "Pearled Unicorn", "Scathe Zombies", "Food Token of Bake into a Pie", "Holy Strength", 3 "Hill Giant"
    And Alice has "Hill Giant", "Ancient Brontodon" on top of her library
    And Bob has "Seal of Fire" on top of his library
    And "Holy Strength" is attached to "Twilight Prophet"
    Then "Twilight Prophet" has flying
    When the game advances to Alice's upkeep
    And the game advances to Alice's upkeep
    Then Alice has 24 life
    And Bob has 16 life
    And Alice's "Hill Giant" was revealed
    And Alice has 2 cards in hand
    And "Ancient Brontodon" was not revealed
    And "Seal of Fire" was not revealed
    And Alice has priority

  @answered @model-labelled @proves:twilight-prophet
  Scenario: Bob has 14 life by Alice's upkeep
    Given the players are Alice, Bob and Carol
    And Alice controls "Twilight Prophet"
    And Alice has "Craw Wurm" on top of her library
    And Alice has the city's blessing
    When the game advances to Alice's upkeep
    And the stack resolves
    Then Carol has 14 life
    And Bob has 14 life

  @answered @model-labelled @proves:twilight-prophet
  Scenario: Alice has 1 cards in hand by Alice's upkeep
    Given Alice controls "Twilight Prophet"
    And Bob has the city's blessing
    When the game advances to Alice's upkeep
    Then "Twilight Prophet" triggered 0 times
    When the game advances to Alice's upkeep
    Then Alice has 1 cards in hand
