Feature: Morophon, the Boundless

  @answered @model-labelled @proves:morophon-the-boundless
  Scenario: After Alice casts Morophon, the Boundless and Alice casts Lava Spike, Alice controls 15 tapped lands
    Given Alice controls 14 "Forest", "Mountain", "Hill Giant"
    And Alice has "Morophon, the Boundless", "Ancient Brontodon", "Lava Spike" in hand
    When Alice casts "Morophon, the Boundless"
    And the stack resolves
    Then Alice is asked "type"
    When Alice answers "type" with "Dinosaur"
    Then "Morophon, the Boundless" has changeling
    And "Morophon, the Boundless" is 6/6
    And "Hill Giant" is 3/3
    When Alice casts "Ancient Brontodon"
    And the stack resolves
    Then "Ancient Brontodon" is 10/10
    And Alice controls 14 tapped lands
    When Alice casts "Lava Spike" targeting Alice
    And the stack resolves
    Then Alice controls 15 tapped lands

  @answered @model-labelled @proves:morophon-the-boundless
  Scenario: After Alice casts Morophon, the Boundless and Bob casts Hill Giant, Bob controls 4 tapped lands
    Given Alice controls 7 "Forest"
    And Alice has "Morophon, the Boundless" in hand
    And Bob controls 4 "Mountain"
    And Bob has "Hill Giant" in hand
    When Alice casts "Morophon, the Boundless"
    And the top of the stack resolves
    Then Alice is asked "type"
    When Alice answers "type" with "Giant"
    And the game advances to Bob's precombat main phase
    And Bob casts "Hill Giant"
    And the stack resolves
    Then "Hill Giant" is 3/3
    And Bob controls 4 tapped lands

  @answered @model-labelled @proves:morophon-the-boundless
  Scenario: Alice is asked type
    Given it is Bob's precombat main phase
    And Alice controls "Morophon, the Boundless"
    Then Alice is asked "type"

  @answered @model-labelled @proves:morophon-the-boundless
  Scenario: After Alice casts Morophon, the Boundless and Alice casts Savannah Lions, Alice controls 7 tapped lands
    Given Alice controls 7 "Forest", "Plains"
    And Alice has "Morophon, the Boundless", "Savannah Lions" in hand
    When Alice casts "Morophon, the Boundless"
    And the stack resolves
    And Alice answers "type" with "Cat"
    And Alice casts "Savannah Lions"
    And the stack resolves
    Then Alice controls 7 tapped lands

  @answered @model-labelled @proves:morophon-the-boundless
  Scenario: After Alice casts Morophon, the Boundless and Alice casts Nyxborn Courser, Alice controls 9 tapped lands
    Given Alice controls 8 "Forest", "Plains"
    And Alice has "Morophon, the Boundless", "Nyxborn Courser" in hand
    When Alice casts "Morophon, the Boundless"
    And the stack resolves
    And Alice answers "type" with "Scout"
    And Alice casts "Nyxborn Courser"
    And the stack resolves
    Then Alice controls 9 tapped lands
