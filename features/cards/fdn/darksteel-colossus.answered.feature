Feature: Darksteel Colossus

  @answered @model-labelled @proves:darksteel-colossus
  Scenario: After Alice activates Claws of Gix, Darksteel Colossus was revealed
    Given the players are Alice, Bob and Carol
    And Alice controls "Darksteel Colossus", "Forest", "Claws of Gix"
    And "Darksteel Colossus" is owned by Bob
    Then "Darksteel Colossus" has trample
    And "Darksteel Colossus" has indestructible
    When Alice activates "Claws of Gix"
    And Alice answers "sacrifice" with "Darksteel Colossus"
    Then Bob's library was shuffled
    And Carol's library was not shuffled
    And Bob has no "Darksteel Colossus" in graveyard
    And "Darksteel Colossus" was revealed
    And Alice has priority

  @answered @model-labelled @proves:darksteel-colossus
  Scenario: After Alice casts Darksteel Colossus and Bob casts Cancel, Bob's library was not shuffled
    Given Alice controls 11 "Forest"
    And Alice has "Darksteel Colossus" in hand
    And Bob controls 3 "Island"
    And Bob has "Cancel" in hand
    When Alice casts "Darksteel Colossus"
    And Bob casts "Cancel" targeting "Darksteel Colossus" on the stack
    And the stack resolves
    Then "Darksteel Colossus" was revealed
    And Alice has no "Darksteel Colossus" in graveyard
    And Alice's library was shuffled
    And Bob's library was not shuffled

  @answered @model-labelled @proves:darksteel-colossus
  Scenario: After Alice casts Darksteel Colossus and Alice casts Utter End, Alice has 1 Darksteel Colossus in exile
    Given Alice controls 11 "Forest", 3 "Plains", "Swamp"
    And Alice has "Utter End" in hand
    And Alice has "Darksteel Colossus" on top of her library
    When the game advances to Alice's precombat main phase
    Then Alice has 1 "Darksteel Colossus" in hand
    When Alice casts "Darksteel Colossus"
    And the stack resolves
    Then Alice controls 1 "Darksteel Colossus"
    When Alice casts "Utter End" targeting "Darksteel Colossus"
    And the stack resolves
    Then Alice has 1 "Darksteel Colossus" in exile

  @answered @model-labelled @proves:darksteel-colossus
  Scenario: After Bob casts Mind Rot targeting Alice, Bob's library was not shuffled
    Given it is Bob's precombat main phase
    And Alice has "Darksteel Colossus" in hand
    And Bob controls "Swamp", 2 "Island"
    And Bob has "Mind Rot" in hand
    When Bob casts "Mind Rot" targeting Alice
    And the stack resolves
    Then "Darksteel Colossus" was revealed
    And Alice has no "Darksteel Colossus" in graveyard
    And Alice's library was shuffled
    And Bob's library was not shuffled

  @answered @model-labelled @proves:darksteel-colossus
  Scenario: After Alice activates Claws of Gix, Alice has priority
    Given the players are Alice, Bob and Carol
    And Alice controls "Darksteel Colossus", "Island", "Claws of Gix"
    When Alice activates "Claws of Gix"
    And Alice answers "sacrifice" with "Darksteel Colossus"
    Then Alice has priority

  @answered @model-labelled @proves:darksteel-colossus
  Scenario: After Alice casts Tome Scour targeting Alice, Bob's library was not shuffled by Bob's precombat main phase
    Given the players are Alice, Bob and Carol
    And Alice controls "Island"
    And Alice has "Tome Scour" in hand
    And Alice has "Darksteel Colossus" on top of her library
    When Alice casts "Tome Scour" targeting Alice
    And the game advances to Bob's precombat main phase
    Then "Darksteel Colossus" was revealed
    And Alice has no "Darksteel Colossus" in graveyard
    And Alice's library was shuffled
    And Bob's library was not shuffled
