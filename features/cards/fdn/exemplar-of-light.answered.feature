Feature: Exemplar of Light

  @answered @model-labelled @proves:exemplar-of-light
  Scenario: After Alice casts Scar and Alice casts Angel's Mercy, Bob has 0 cards in hand
    Given Alice controls "Exemplar of Light", "Swamp", 8 "Plains"
    And Alice has "Scar", 2 "Angel's Mercy" in hand
    Then "Exemplar of Light" has flying
    When Alice casts "Scar" targeting "Exemplar of Light"
    And the stack resolves
    Then Alice has 2 cards in hand
    When Alice casts "Angel's Mercy"
    And Alice casts "Angel's Mercy"
    And the stack resolves
    Then Alice has 1 cards in hand
    And "Exemplar of Light" is 4/4
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:exemplar-of-light
  Scenario: After Bob casts Battlegrowth targeting Exemplar of Light, Alice has 0 cards in hand
    Given Alice controls "Exemplar of Light"
    And Bob controls "Forest"
    And Bob has "Battlegrowth" in hand
    When Bob casts "Battlegrowth" targeting "Exemplar of Light"
    And the stack resolves
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:exemplar-of-light
  Scenario: After Alice casts Exemplar of Light and Bob casts Angel's Mercy, Exemplar of Light is 3/3
    Given Alice controls 4 "Plains"
    And Alice has "Exemplar of Light" in hand
    And Bob controls 4 "Plains"
    And Bob has "Angel's Mercy" in hand
    When Alice casts "Exemplar of Light"
    And the stack resolves
    And Bob casts "Angel's Mercy"
    And the stack resolves
    Then "Exemplar of Light" is 3/3
