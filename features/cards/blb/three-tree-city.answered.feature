Feature: Three Tree City

  @answered @model-labelled @proves:three-tree-city
  Scenario: After Alice activates ability 2 of Three Tree City and Alice taps Three Tree City for {C}, Alice has {C} in her mana pool
    Given Alice controls "Three Tree City", 2 "Forest"
    And Bob controls "Hill Giant"
    Then Alice is asked "type"
    When Alice answers "type" with "Giant"
    Then Alice can activate ability 2 of "Three Tree City"
    And Alice can tap "Three Tree City" for {C}
    When Alice activates ability 2 of "Three Tree City"
    Then Alice is asked "mode"
    When Alice answers "mode" with 1
    Then Alice controls 3 tapped lands
    When the game advances to Alice's precombat main phase
    And Alice taps "Three Tree City" for {C}
    Then Bob has no mana in his mana pool
    And "Three Tree City" is tapped
    And Alice has {C} in her mana pool

  @answered @model-labelled @proves:three-tree-city
  Scenario: After Alice taps Three Tree City for {R}, Alice has {R} in her mana pool
    Given Alice controls "Three Tree City", 2 "Forest", "Grizzly Bears", "Craw Wurm"
    When Alice answers "type" with "Bear"
    Then Alice can tap "Three Tree City" for {W}
    When Alice taps "Three Tree City" for {R}
    Then Alice has {R} in her mana pool

  @answered @model-labelled @proves:three-tree-city
  Scenario: After Alice plays Three Tree City, Alice cannot tap Three Tree City for {W}
    Given Alice controls "Firdoch Core", "Forest"
    And Alice has "Three Tree City" in hand
    When Alice plays "Three Tree City"
    And Alice answers "type" with "Ally"
    Then Alice cannot tap "Three Tree City" for {W}

  @answered @model-labelled @proves:three-tree-city
  Scenario: After Alice activates ability 2 of Three Tree City, Alice is asked mode
    Given it is Bob's precombat main phase
    And Alice controls "Three Tree City", 2 "Forest"
    Then Alice is asked "type"
    When Alice answers "type" with "Bear"
    And Alice activates ability 2 of "Three Tree City"
    Then Alice is asked "mode"
