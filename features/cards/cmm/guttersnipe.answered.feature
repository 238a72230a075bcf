Feature: Guttersnipe

  @answered @model-labelled @proves:guttersnipe
  Scenario: After Bob casts Giant Growth and Alice casts Scryb Sprites, Bob has 15 life
    Given Alice controls "Guttersnipe", "Mountain", "Forest"
    And Alice has "Lava Spike", "Scryb Sprites" in hand
    And Bob controls "Forest"
    And Bob has "Giant Growth" in hand
    When Bob casts "Giant Growth" targeting "Guttersnipe"
    And the game advances to Alice's precombat main phase
    Then Bob has 20 life
    When Alice casts "Lava Spike" targeting Bob
    And the stack resolves
    Then Alice has 20 life
    When Alice casts "Scryb Sprites"
    And the stack resolves
    Then Bob has 15 life

  @answered @model-labelled @proves:guttersnipe
  Scenario: After Alice casts Shock targeting Guttersnipe, Carol has 18 life
    Given the players are Alice, Bob and Carol
    And Alice controls "Guttersnipe", "Mountain"
    And Alice has "Shock" in hand
    When Alice casts "Shock" targeting "Guttersnipe"
    And the stack resolves
    Then Bob has 18 life
    And Carol has 18 life

  @answered @model-labelled @proves:guttersnipe
  Scenario: After Alice casts Divination, Alice has 22 life
    Given Alice controls "Guttersnipe", 3 "Island", "Lifelink"
    And Alice has "Divination" in hand
    And "Lifelink" is attached to "Guttersnipe"
    When Alice casts "Divination"
    And the stack resolves
    Then Alice has 22 life
