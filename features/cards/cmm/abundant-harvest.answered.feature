Feature: Abundant Harvest

  @answered @model-labelled @proves:abundant-harvest
  Scenario: After Alice casts Abundant Harvest, Bob has 0 cards in hand
    Given Alice controls "Forest"
    And Alice has "Abundant Harvest" in hand
    And Alice has "Island" on top of her library
    When Alice casts "Abundant Harvest"
    And the stack resolves
    Then Alice is asked "mode"
    When Alice answers "mode" with 2
    Then Alice has 1 cards in hand
    And Alice has "Filler" on top of her library
    And Alice has no "Island" in hand
    And Alice has no "Island" in exile
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:abundant-harvest
  Scenario: After Alice casts Abundant Harvest, Alice has no Air Elemental in hand
    Given Alice controls "Forest"
    And Alice has "Abundant Harvest" in hand
    And Alice has "Air Elemental", "Darksteel Citadel", "Memnite" on top of her library
    When Alice casts "Abundant Harvest"
    And the stack resolves
    And Alice answers "mode" with 1
    Then Alice has 1 "Darksteel Citadel" in hand
    And "Memnite" was not revealed
    And Alice has no "Air Elemental" in hand

  @answered @model-labelled @proves:abundant-harvest
  Scenario: After Alice casts Abundant Harvest, Alice has priority
    Given Alice controls "Forest"
    And Alice has "Abundant Harvest" in hand
    And Alice has "Wall of Stone" on top of her library
    When Alice casts "Abundant Harvest"
    And the stack resolves
    And Alice answers "mode" with 1
    Then Alice has priority
