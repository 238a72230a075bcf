Feature: Loyal Drake

  @answered @model-labelled @proves:loyal-drake
  Scenario: Bob has 0 cards in hand by Alice's beginning of combat
    Given it is a Commander game
    And Alice controls "Loyal Drake", "Jasmine Boreal"
    And "Jasmine Boreal" is Alice's commander
    Then "Loyal Drake" has flying
    When the game advances to Alice's beginning of combat
    And the stack resolves
    Then Alice has 1 cards in hand
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:loyal-drake
  Scenario: After Alice casts Utter End targeting Isamaru, Hound of Konda, Alice has 1 cards in hand
    Given it is a Commander game
    And it is Alice's beginning of combat
    And Alice controls "Loyal Drake", "Isamaru, Hound of Konda", "Mountain", 2 "Plains", "Swamp"
    And Alice has "Utter End" in hand
    And "Isamaru, Hound of Konda" is Alice's commander
    When the game advances to Alice's beginning of combat
    And Alice casts "Utter End" targeting "Isamaru, Hound of Konda"
    And the top of the stack resolves
    And Alice answers "may" with yes
    And the top of the stack resolves
    Then Alice has 1 cards in hand

  @answered @model-labelled @proves:loyal-drake
  Scenario: Loyal Drake triggered 0 times by Alice's beginning of combat
    Given Alice controls "Loyal Drake"
    When the game advances to Alice's beginning of combat
    Then "Loyal Drake" triggered 0 times
