Feature: Nyx Weaver

  @answered @model-labelled @proves:nyx-weaver
  Scenario: After Alice activates Nyx Weaver targeting Alice's Filler in graveyard, Alice has 2 cards in hand
    Given Alice controls "Nyx Weaver", 2 "Swamp", "Forest"
    And Bob has "Hill Giant" in graveyard
    Then Alice cannot activate "Nyx Weaver"
    And "Nyx Weaver" has reach
    When the game advances to Alice's precombat main phase
    Then Alice can activate "Nyx Weaver"
    And Bob has 1 cards in graveyard
    When Alice activates "Nyx Weaver" targeting Alice's "Filler" in graveyard
    Then Alice has 1 "Nyx Weaver" in exile
    When the stack resolves
    Then Alice has 1 cards in graveyard
    And Alice controls 3 tapped lands
    And Alice has 2 cards in hand

  @answered @model-labelled @proves:nyx-weaver
  Scenario: Alice has 2 cards in graveyard by Alice's upkeep
    Given it is Bob's end step
    And Alice controls "Nyx Weaver"
    When the game advances to Alice's upkeep
    And the stack resolves
    Then Alice has 2 cards in graveyard
