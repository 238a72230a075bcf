Feature: Season of Gathering

  @answered @model-labelled @proves:season-of-gathering
  Scenario: After Alice casts Season of Gathering, Craw Wurm does not have trample by Bob's upkeep
    Given Alice controls 6 "Forest", "Craw Wurm", "Scathe Zombies"
    And Alice has "Season of Gathering" in hand
    And Bob controls "Ancient Brontodon", "Savannah Lions", "Greed"
    When Alice casts "Season of Gathering"
    Then Alice can answer "mode" with 2, 2, 1
    And Alice can answer "mode" with 3
    When Alice answers "mode" with 2, 2, 1
    And the stack resolves
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with "Ancient Brontodon"
    And Alice cannot answer "choose" with "Forest"
    When Alice answers "choose" with "Craw Wurm"
    Then Alice is asked "mode"
    When Alice answers "mode" with 2
    Then Alice is asked "mode"
    When Alice answers "mode" with 2
    Then "Craw Wurm" is 7/5
    And "Craw Wurm" has trample
    And Bob has 1 cards in graveyard
    And "Craw Wurm" has vigilance
    When the game advances to Bob's upkeep
    Then "Craw Wurm" does not have trample

  @answered @model-labelled @proves:season-of-gathering
  Scenario: After Alice casts Season of Gathering, Bob has 0 cards in hand
    Given Alice controls 6 "Forest", "Pearled Unicorn"
    And Alice has "Season of Gathering" in hand
    And Bob controls "Ancient Brontodon"
    When Alice casts "Season of Gathering"
    Then Alice can answer "mode" with 2, 3
    When Alice answers "mode" with 2, 3
    And the stack resolves
    And Alice answers "mode" with 2
    Then Alice has 2 cards in hand
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:season-of-gathering
  Scenario: After Alice casts Season of Gathering, Alice has 1 Firdoch Core in graveyard
    Given Alice controls 5 "Forest", "Giant Spider", "Firdoch Core"
    And Alice has "Season of Gathering" in hand
    When Alice casts "Season of Gathering"
    And Alice answers "mode" with 3, 2
    And the stack resolves
    And Alice answers "mode" with 1
    Then Alice has 2 cards in hand
    And Alice has 1 "Firdoch Core" in graveyard

  @answered @model-labelled @proves:season-of-gathering
  Scenario: After Alice casts Season of Gathering, Alice can answer mode with nothing
    Given Alice controls 6 "Forest"
    And Alice has "Season of Gathering" in hand
    When Alice casts "Season of Gathering"
    Then Alice can answer "mode" with nothing
