Feature: Loyal Subordinate

  @answered @model-labelled @proves:loyal-subordinate
  Scenario: Alice has 40 life by Alice's beginning of combat
    Given it is a Commander game
    And Alice controls "Loyal Subordinate", "Jasmine Boreal"
    And "Jasmine Boreal" is Alice's commander
    Then "Loyal Subordinate" has menace
    When the game advances to Alice's beginning of combat
    And the stack resolves
    Then Bob has 37 life
    And Alice has 40 life

  @answered @model-labelled @proves:loyal-subordinate
  Scenario: Bob has 20 life by Carol's beginning of combat
    Given the players are Alice, Bob and Carol
    And Alice controls "Loyal Subordinate"
    When the game advances to Alice's beginning of combat
    Then "Loyal Subordinate" triggered 0 times
    When the game advances to Carol's beginning of combat
    Then Bob has 20 life

  @answered @model-labelled @proves:loyal-subordinate
  Scenario: Carol has 37 life by Alice's beginning of combat
    Given the players are Alice, Bob and Carol
    And it is a Commander game
    And it is Bob's precombat main phase
    And Alice controls "Loyal Subordinate", "Isamaru, Hound of Konda"
    And "Isamaru, Hound of Konda" is Alice's commander
    When the game advances to Alice's beginning of combat
    And the stack resolves
    Then Bob has 37 life
    And Carol has 37 life

  @answered @model-labelled @proves:loyal-subordinate
  Scenario: After Alice casts Evacuation, Bob has 40 life
    Given it is a Commander game
    And Alice controls "Loyal Subordinate", "Isamaru, Hound of Konda", "Mountain", 2 "Plains", 2 "Island"
    And Alice has "Evacuation" in hand
    And "Isamaru, Hound of Konda" is Alice's commander
    When the game advances to Alice's beginning of combat
    And Alice casts "Evacuation"
    And the top of the stack resolves
    And Alice answers "may" with yes
    And the top of the stack resolves
    Then Bob has 40 life
