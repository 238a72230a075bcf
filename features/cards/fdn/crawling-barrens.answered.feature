Feature: Crawling Barrens

  @answered @model-labelled @proves:crawling-barrens
  Scenario: After Alice taps Crawling Barrens for {C} and Alice activates ability 2 of Crawling Barrens, Crawling Barrens is not a creature by Bob's upkeep
    Given Alice controls "Crawling Barrens", 3 "Forest"
    Then Alice can activate ability 2 of "Crawling Barrens"
    And Alice can tap "Crawling Barrens" for {C}
    When Alice taps "Crawling Barrens" for {C}
    Then Bob has no mana in his mana pool
    And Alice has {C} in her mana pool
    When Alice activates ability 2 of "Crawling Barrens"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then "Crawling Barrens" is 2/2
    And "Crawling Barrens" is an Elemental
    And Alice controls 4 tapped lands
    When the game advances to Bob's upkeep
    Then "Crawling Barrens" is not a creature

  @answered @model-labelled @proves:crawling-barrens
  Scenario: After Alice activates ability 2 of Crawling Barrens, Alice is asked may
    Given it is Bob's precombat main phase
    And Alice controls "Crawling Barrens", 3 "Forest"
    When Alice activates ability 2 of "Crawling Barrens"
    And the stack resolves
    Then Alice is asked "may"
