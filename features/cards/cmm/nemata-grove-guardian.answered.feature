Feature: Nemata, Grove Guardian

  @answered @model-labelled @proves:nemata-grove-guardian
  Scenario: After Alice activates ability 2 of Nemata, Grove Guardian and Alice activates ability 1 of Nemata, Grove Guardian, Bob's Saproling Token is 1/1 by Bob's upkeep
    Given Alice controls "Nemata, Grove Guardian", 3 "Forest", "Saproling Token of Sprout"
    And Bob controls "Saproling Token of Sprout"
    Then Alice can activate ability 1 of "Nemata, Grove Guardian"
    When Alice activates ability 2 of "Nemata, Grove Guardian"
    Then Alice cannot activate ability 2 of "Nemata, Grove Guardian"
    When the stack resolves
    Then Bob's "Saproling Token" is 2/2
    And "Nemata, Grove Guardian" is 4/5
    When Alice activates ability 1 of "Nemata, Grove Guardian"
    And the game advances to Bob's upkeep
    Then Alice controls 1 "Saproling Token"
    And Alice's "Saproling Token" is 1/1
    And Alice's "Saproling Token" is green
    And Alice controls 3 tapped lands
    And Bob controls 1 "Saproling Token"
    And Bob's "Saproling Token" is 1/1

  @answered @model-labelled @proves:nemata-grove-guardian
  Scenario: After Alice activates ability 2 of Nemata, Grove Guardian, Alice cannot answer sacrifice with Nemata, Grove Guardian
    Given Alice controls "Nemata, Grove Guardian", "Firdoch Core", "Saproling Token of Sprout"
    When Alice activates ability 2 of "Nemata, Grove Guardian"
    Then Alice cannot answer "sacrifice" with "Nemata, Grove Guardian"
