Feature: Spectral Sailor

  @answered @model-labelled @proves:spectral-sailor
  Scenario: After Alice activates Spectral Sailor, Bob has 0 cards in hand
    Given Alice controls "Spectral Sailor", 4 "Island"
    Then Alice can activate "Spectral Sailor"
    And "Spectral Sailor" has flash
    And "Spectral Sailor" has flying
    When Alice activates "Spectral Sailor"
    And the stack resolves
    Then Alice has 1 cards in hand
    And Alice controls 4 tapped lands
    And Bob has 0 cards in hand
