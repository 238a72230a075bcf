Feature: Voracious Greatshark

  @answered @model-labelled @proves:voracious-greatshark
  Scenario: After Alice casts Voracious Greatshark, Bob has 1 Craw Wurm in graveyard
    Given it is Bob's precombat main phase
    And Alice controls 5 "Island"
    And Alice has "Voracious Greatshark" in hand
    And Bob controls 6 "Forest"
    And Bob has "Craw Wurm" in hand
    When Bob casts "Craw Wurm"
    Then Alice can cast "Voracious Greatshark"
    When Alice casts "Voracious Greatshark"
    And the stack resolves
    Then Bob has 1 "Craw Wurm" in graveyard

  @answered @model-labelled @proves:voracious-greatshark
  Scenario: After Alice casts Voracious Greatshark, Bob has 1 Sky Skiff in graveyard
    Given it is Bob's precombat main phase
    And Alice controls 5 "Island"
    And Alice has "Voracious Greatshark" in hand
    And Bob controls 2 "Island"
    And Bob has "Sky Skiff" in hand
    When Bob casts "Sky Skiff"
    And Alice casts "Voracious Greatshark"
    And the stack resolves
    Then Bob has 1 "Sky Skiff" in graveyard

  @answered @model-labelled @proves:voracious-greatshark
  Scenario: After Alice casts Voracious Greatshark, Alice controls 1 Greed
    Given Alice controls 5 "Island", 4 "Swamp"
    And Alice has "Voracious Greatshark", "Greed" in hand
    When Alice casts "Greed"
    And Alice casts "Voracious Greatshark"
    And the stack resolves
    Then Alice controls 1 "Greed"
