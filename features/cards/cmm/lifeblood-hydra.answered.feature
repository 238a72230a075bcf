Feature: Lifeblood Hydra

  @answered @model-labelled @proves:lifeblood-hydra
  Scenario: After Alice casts Lifeblood Hydra with X=4 and Alice casts Murder, Bob has 1 cards in hand
    Given Alice controls 4 "Forest", 3 "Swamp"
    And Alice has "Lifeblood Hydra", "Murder" in hand
    When Alice casts "Lifeblood Hydra" with X=4
    And the game advances to Alice's precombat main phase
    Then Alice controls 1 "Lifeblood Hydra"
    And "Lifeblood Hydra" has trample
    When Alice casts "Murder" targeting "Lifeblood Hydra"
    And the stack resolves
    Then Alice has 24 life
    And Alice has 5 cards in hand
    And Bob has 20 life
    And Bob has 1 cards in hand

  @answered @model-labelled @proves:lifeblood-hydra
  Scenario: After Alice casts Lifeblood Hydra with X=6 and Alice casts Murder, Alice has 26 life
    Given Alice controls 6 "Forest", 3 "Swamp", "Spidersilk Armor"
    And Alice has "Lifeblood Hydra", "Murder" in hand
    When Alice casts "Lifeblood Hydra" with X=6
    And the game advances to Alice's precombat main phase
    And Alice casts "Murder" targeting "Lifeblood Hydra"
    And the stack resolves
    Then Alice has 26 life

  @answered @model-labelled @proves:lifeblood-hydra
  Scenario: After Alice casts Lifeblood Hydra with X=1, Alice has priority
    Given Alice controls 4 "Forest"
    And Alice has "Lifeblood Hydra" in hand
    When Alice casts "Lifeblood Hydra" with X=1
    And the stack resolves
    Then Alice has priority
