Feature: Wilt-Leaf Liege

  @answered @model-labelled @proves:wilt-leaf-liege
  Scenario: Pearled Unicorn is 2/2
    Given Alice controls "Wilt-Leaf Liege", "Grizzly Bears", "Savannah Lions"
    And Bob controls "Grizzly Bears", "Pearled Unicorn"
    Then "Savannah Lions" is 3/2
    And Alice's "Grizzly Bears" is 3/3
    And "Wilt-Leaf Liege" is 4/4
    And Bob's "Grizzly Bears" is 2/2
    And "Pearled Unicorn" is 2/2

  @answered @model-labelled @proves:wilt-leaf-liege
  Scenario: After Alice casts Mind Rot targeting Alice, Alice has 1 Wilt-Leaf Liege in graveyard
    Given Alice controls 2 "Forest", "Swamp"
    And Alice has "Wilt-Leaf Liege", "Mind Rot" in hand
    When Alice casts "Mind Rot" targeting Alice
    And the stack resolves
    Then Alice has 1 "Wilt-Leaf Liege" in graveyard

  @answered @model-labelled @proves:wilt-leaf-liege
  Scenario: After Alice casts Wilt-Leaf Liege and Bob casts Mind Rot, Alice controls 1 Wilt-Leaf Liege
    Given Alice controls 4 "Forest"
    And Alice has "Wilt-Leaf Liege" in hand
    And Bob controls 3 "Swamp", 2 "Island"
    And Bob has "Mind Rot", "Boomerang" in hand
    When Alice casts "Wilt-Leaf Liege"
    And the game advances to Bob's beginning of combat
    And Bob casts "Boomerang" targeting "Wilt-Leaf Liege"
    And combat ends
    And Bob casts "Mind Rot" targeting Alice
    And the stack resolves
    Then Alice controls 1 "Wilt-Leaf Liege"

  @answered @model-labelled @proves:wilt-leaf-liege
  Scenario: After Bob casts Mind Rot targeting Alice, Alice has 1 Boomerang in graveyard
    Given it is Bob's precombat main phase
    And Alice has "Wilt-Leaf Liege", "Boomerang" in hand
    And Bob controls 3 "Swamp"
    And Bob has "Mind Rot" in hand
    When Bob casts "Mind Rot" targeting Alice
    And the stack resolves
    Then Alice has 1 "Boomerang" in graveyard
