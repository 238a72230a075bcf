Feature: Progenitus

  @answered @model-labelled @proves:progenitus
  Scenario: After Alice activates Claws of Gix, Bob's library was not shuffled
    Given Alice controls "Progenitus", 4 "Swamp", "Gray Ogre", "Claws of Gix"
    And Alice has "Murder" in hand
    Then Alice cannot cast "Murder" targeting "Progenitus"
    When Alice casts "Murder" targeting "Gray Ogre"
    And Alice activates "Claws of Gix"
    And Alice answers "sacrifice" with "Progenitus"
    Then "Progenitus" was revealed
    And Alice has no "Progenitus" in graveyard
    And Alice's library was shuffled
    And Bob's library was not shuffled
    And Alice has priority

  @answered @model-labelled @proves:progenitus
  Scenario: After Alice casts Progenitus, Alice controls 1 Progenitus
    Given Alice controls 2 "Plains", 2 "Island", 2 "Swamp", 2 "Mountain", 2 "Forest"
    And Alice has "Progenitus" in hand
    When Alice casts "Progenitus"
    And the stack resolves
    Then Alice controls 1 "Progenitus"

  @answered @model-labelled @proves:progenitus
  Scenario: Alice has 1 Progenitus in hand by Alice's precombat main phase
    Given Alice has "Progenitus" on top of her library
    When the game advances to Alice's precombat main phase
    Then Alice has 1 "Progenitus" in hand

  @answered @model-labelled @proves:progenitus
  Scenario: After Alice casts Progenitus and Bob casts Cancel, Bob's library was not shuffled
    Given Alice controls 2 "Plains", 2 "Island", 2 "Swamp", 2 "Mountain", 2 "Forest"
    And Alice has "Progenitus" in hand
    And Bob controls 3 "Island"
    And Bob has "Cancel" in hand
    When Alice casts "Progenitus"
    And Bob casts "Cancel" targeting "Progenitus" on the stack
    And the stack resolves
    Then "Progenitus" was revealed
    And Alice has no "Progenitus" in graveyard
    And Alice's library was shuffled
    And Bob's library was not shuffled

  @answered @model-labelled @proves:progenitus
  Scenario: After Alice activates Claws of Gix, Carol's library was not shuffled
    Given the players are Alice, Bob and Carol
    And Alice controls "Progenitus", "Plains", "Claws of Gix"
    And "Progenitus" is owned by Bob
    When Alice activates "Claws of Gix"
    And Alice answers "sacrifice" with "Progenitus"
    Then Bob's library was shuffled
    And Carol's library was not shuffled
    And Alice has priority

  @answered @model-labelled @proves:progenitus
  Scenario: After Alice casts Mind Rot targeting Alice, Bob's library was not shuffled
    Given Alice controls 2 "Plains", "Swamp"
    And Alice has "Progenitus", "Mind Rot" in hand
    When Alice casts "Mind Rot" targeting Alice
    And the stack resolves
    Then "Progenitus" was revealed
    And Alice has no "Progenitus" in graveyard
    And Alice's library was shuffled
    And Bob's library was not shuffled

  @answered @model-labelled @proves:progenitus
  Scenario: After Alice casts Evacuation, Alice has 1 Progenitus in hand
    Given Alice controls "Progenitus", "Mountain", 4 "Island"
    And Alice has "Evacuation" in hand
    When Alice casts "Evacuation"
    And the top of the stack resolves
    Then Alice has 1 "Progenitus" in hand

  @answered @model-labelled @proves:progenitus
  Scenario: After Alice casts Progenitus and Alice activates Claws of Gix, Alice has priority
    Given Alice controls 3 "Plains", 2 "Island", 2 "Swamp", 2 "Mountain", 2 "Forest", "Claws of Gix"
    And Alice has "Progenitus" in hand
    When Alice casts "Progenitus"
    And the stack resolves
    And Alice activates "Claws of Gix"
    And Alice answers "sacrifice" with "Progenitus"
    Then Alice has priority
