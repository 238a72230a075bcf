Feature: Decree of Pain

  @answered @model-labelled @proves:decree-of-pain
  Scenario: After Alice uses cycling of Decree of Pain in hand, Hill Giant is 3/3 by Alice's precombat main phase
    Given Alice controls 5 "Swamp", "Hill Giant"
    And Alice has "Decree of Pain" in hand
    Then Alice can use cycling of "Decree of Pain" in hand
    When Alice uses cycling of "Decree of Pain" in hand
    And the stack resolves
    Then "Hill Giant" is 1/1
    And Alice controls 5 tapped lands
    And Alice controls 1 "Hill Giant"
    When the game advances to Alice's precombat main phase
    Then "Hill Giant" is 3/3

  @answered @model-labelled @proves:decree-of-pain
  Scenario: After Alice casts Decree of Pain, Bob has 0 cards in hand
    Given Alice controls 8 "Swamp", "Air Elemental", "Grizzly Bears"
    And Alice has "Decree of Pain" in hand
    When Alice casts "Decree of Pain"
    And the stack resolves
    Then Alice has 2 cards in hand
    And Alice controls 8 "Swamp"
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:decree-of-pain
  Scenario: After Alice uses cycling of Decree of Pain in hand and Alice uses cycling of Barren Moor in hand, Alice controls 1 Craw Wurm
    Given Alice controls 6 "Swamp", "Craw Wurm"
    And Alice has "Decree of Pain", "Barren Moor" in hand
    When Alice uses cycling of "Decree of Pain" in hand
    And Alice uses cycling of "Barren Moor" in hand
    And the stack resolves
    Then Alice controls 1 "Craw Wurm"

  @answered @model-labelled @proves:decree-of-pain
  Scenario: After Alice casts Decree of Pain, Alice has 1 Hill Giant in graveyard
    Given it is Alice's upkeep
    And Alice controls 8 "Swamp", "Hill Giant", "Plains"
    And Alice has "Decree of Pain", "Death Ward" in hand
    When Alice casts "Death Ward" targeting "Hill Giant"
    And the game advances to Alice's precombat main phase
    And Alice casts "Decree of Pain"
    And the stack resolves
    Then Alice has 1 "Hill Giant" in graveyard

  @answered @model-labelled @proves:decree-of-pain
  Scenario: After Alice uses cycling of Decree of Pain in hand and Alice casts Animate Land, Darksteel Citadel is 3/3
    Given Alice controls 4 "Swamp", "Darksteel Citadel", "Forest"
    And Alice has "Decree of Pain", "Animate Land" in hand
    When Alice uses cycling of "Decree of Pain" in hand
    And the stack resolves
    And Alice casts "Animate Land" targeting "Darksteel Citadel"
    And the stack resolves
    Then "Darksteel Citadel" is 3/3
