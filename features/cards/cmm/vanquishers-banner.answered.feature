Feature: Vanquisher's Banner

  @answered @model-labelled @proves:vanquishers-banner
  Scenario: After Alice casts Craw Wurm, Bob has 0 cards in hand
    Given Alice controls "Vanquisher's Banner", 6 "Forest"
    And Alice has "Craw Wurm" in hand
    Then Alice is asked "type"
    When Alice answers "type" with "Wurm"
    And Alice casts "Craw Wurm"
    And the stack resolves
    Then "Craw Wurm" is 7/5
    And Alice has 1 cards in hand
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:vanquishers-banner
  Scenario: After Alice casts Air Elemental, Alice has 1 cards in hand
    Given it is Bob's end step
    And Alice controls "Vanquisher's Banner", 5 "Island"
    And Alice has "Air Elemental" in hand
    Then Alice is asked "type"
    When Alice answers "type" with "Cat"
    And the game advances to Alice's precombat main phase
    And Alice casts "Air Elemental"
    And the stack resolves
    Then "Air Elemental" is 4/4
    And Alice has 1 cards in hand

  @answered @model-labelled @proves:vanquishers-banner
  Scenario: Ancient Brontodon is 9/9
    Given Alice controls "Vanquisher's Banner"
    And Bob controls "Ancient Brontodon"
    When Alice answers "type" with "Dinosaur"
    Then "Ancient Brontodon" is 9/9

  @answered @model-labelled @proves:vanquishers-banner
  Scenario: After Alice casts Vanquisher's Banner and Alice casts Firdoch Core, Alice has 0 cards in hand
    Given Alice controls 8 "Forest"
    And Alice has "Vanquisher's Banner", "Firdoch Core" in hand
    When Alice casts "Vanquisher's Banner"
    And the stack resolves
    And Alice answers "type" with "Caribou"
    And Alice casts "Firdoch Core"
    And the stack resolves
    Then Alice has 0 cards in hand
