Feature: Deranged Assistant

  @answered @model-labelled @proves:deranged-assistant
  Scenario: After Alice activates Deranged Assistant, Alice has 1 cards in graveyard
    Given Alice controls "Deranged Assistant"
    Then Alice can activate "Deranged Assistant"
    When Alice activates "Deranged Assistant"
    And the stack resolves
    Then Alice has {C} in her mana pool
    And Bob has no mana in his mana pool
    And "Deranged Assistant" is tapped
    And Alice has 1 cards in graveyard
