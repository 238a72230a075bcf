Feature: Jolly Gerbils

  @answered @model-labelled @proves:jolly-gerbils
  Scenario: After Alice casts Merfolk Branchwalker, Alice has 0 cards in hand
    Given Alice controls "Jolly Gerbils", 2 "Forest"
    And Alice has "Merfolk Branchwalker" in hand
    When Alice casts "Merfolk Branchwalker"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:jolly-gerbils
  Scenario: Jolly Gerbils has abilities
    Given Alice controls "Jolly Gerbils"
    Then "Jolly Gerbils" has abilities
