Feature: Ravenous Amulet

  @answered @model-labelled @proves:ravenous-amulet
  Scenario: After Alice activates ability 1 of Ravenous Amulet and Alice activates ability 2 of Ravenous Amulet, Alice has 20 life
    Given Alice controls "Ravenous Amulet", 5 "Forest", 2 "Grizzly Bears"
    Then Alice can activate ability 2 of "Ravenous Amulet"
    When Alice activates ability 1 of "Ravenous Amulet"
    Then Alice cannot activate ability 2 of "Ravenous Amulet"
    And Alice has 1 "Grizzly Bears" in graveyard
    When the stack resolves
    Then Alice controls 1 tapped land
    And Bob has 0 cards in hand
    When the game advances to Alice's precombat main phase
    Then Alice has 2 cards in hand
    When Alice activates ability 1 of "Ravenous Amulet"
    And the game advances to Alice's precombat main phase
    And Alice activates ability 2 of "Ravenous Amulet"
    Then Alice has 1 "Ravenous Amulet" in graveyard
    When the stack resolves
    Then Bob has 18 life
    And Alice controls 4 tapped lands
    And Alice has 20 life

  @answered @model-labelled @proves:ravenous-amulet
  Scenario: After Alice activates ability 2 of Ravenous Amulet, Bob has 18 life
    Given the players are Alice, Bob and Carol
    And Alice controls "Ravenous Amulet", 4 "Forest"
    And "Ravenous Amulet" has 2 soul counters
    Then Alice cannot activate ability 1 of "Ravenous Amulet"
    When Alice activates ability 2 of "Ravenous Amulet"
    And the stack resolves
    Then Carol has 18 life
    And Bob has 18 life

  @answered @model-labelled @proves:ravenous-amulet
  Scenario: After Alice activates ability 2 of Ravenous Amulet, Bob has 20 life
    Given Alice controls "Ravenous Amulet", 4 "Forest"
    And "Ravenous Amulet" has 2 charge counters
    When Alice activates ability 2 of "Ravenous Amulet"
    And the stack resolves
    Then Bob has 20 life

  @answered @model-labelled @proves:ravenous-amulet
  Scenario: Alice cannot activate ability 1 of Ravenous Amulet
    Given it is Alice's upkeep
    And Alice controls "Ravenous Amulet", "Forest", "Hill Giant"
    Then Alice cannot activate ability 1 of "Ravenous Amulet"
