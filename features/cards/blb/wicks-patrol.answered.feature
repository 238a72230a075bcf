Feature: Wick's Patrol

  @answered @model-labelled @proves:wicks-patrol
  Scenario: After Alice casts Wick's Patrol, Alice has 3 cards in graveyard
    Given Alice controls 6 "Swamp"
    And Alice has "Wick's Patrol" in hand
    And Alice has "Ancient Brontodon" on top of her library
    And Bob controls "Hill Giant", "Fire Elemental"
    When Alice casts "Wick's Patrol"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Wick's Patrol"
    When Alice answers "target" with "Hill Giant"
    Then Bob has 1 "Hill Giant" in graveyard
    And Bob has 1 cards in graveyard
    And Alice has 3 cards in graveyard

  @answered @model-labelled @proves:wicks-patrol
  Scenario: After Alice casts Wick's Patrol, Alice cannot answer target with Darksteel Citadel
    Given Alice controls 6 "Swamp"
    And Alice has "Wick's Patrol" in hand
    And Bob controls "Darksteel Citadel", "Craw Wurm", "Grizzly Bears"
    When Alice casts "Wick's Patrol"
    And the stack resolves
    Then Alice cannot answer "target" with "Darksteel Citadel"

  @answered @model-labelled @proves:wicks-patrol
  Scenario: After Alice casts Wick's Patrol, Bob has 1 Merfolk of the Pearl Trident in graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls 6 "Swamp"
    And Alice has "Wick's Patrol" in hand
    And Alice has "Merfolk of the Pearl Trident" on top of her library
    And Bob controls "Merfolk of the Pearl Trident"
    When Alice casts "Wick's Patrol"
    And the stack resolves
    Then Bob has 1 "Merfolk of the Pearl Trident" in graveyard

  @answered @model-labelled @proves:wicks-patrol
  Scenario: After Alice casts Wick's Patrol, Bob's Ancient Brontodon is 9/9 by Alice's upkeep
    Given Alice controls 6 "Swamp"
    And Alice has "Wick's Patrol" in hand
    And Alice has "Hill Giant" in graveyard
    And Bob controls "Ancient Brontodon"
    And Bob has "Ancient Brontodon" in graveyard
    When Alice casts "Wick's Patrol"
    And the stack resolves
    Then Bob's "Ancient Brontodon" is 5/5
    When the game advances to Alice's upkeep
    Then Bob's "Ancient Brontodon" is 9/9
