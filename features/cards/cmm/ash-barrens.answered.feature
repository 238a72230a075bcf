Feature: Ash Barrens

  @answered @model-labelled @proves:ash-barrens
  Scenario: After Alice taps Ash Barrens for {C}, Alice has {C} in her mana pool
    Given Alice controls "Ash Barrens"
    Then Alice can tap "Ash Barrens" for {C}
    And "Ash Barrens" has typecycling
    When Alice taps "Ash Barrens" for {C}
    Then Bob has no mana in his mana pool
    And "Ash Barrens" is tapped
    And Alice has {C} in her mana pool

  @answered @model-labelled @proves:ash-barrens
  Scenario: After Alice activates ability 2 of Ash Barrens in hand, Alice controls 1 tapped land
    Given Alice controls "Forest"
    And Alice has "Ash Barrens" in hand
    And Alice has "Taiga", "Wastes" on top of her library
    Then Alice can activate ability 2 of "Ash Barrens" in hand
    When Alice activates ability 2 of "Ash Barrens" in hand
    And the stack resolves
    Then Alice cannot answer "search" with "Taiga" in library
    When Alice answers "search" with nothing
    Then Alice controls 1 tapped land
