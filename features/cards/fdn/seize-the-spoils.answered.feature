Feature: Seize the Spoils

  @answered @model-labelled @proves:seize-the-spoils
  Scenario: After Alice casts Seize the Spoils, Bob has 0 cards in hand
    Given Alice controls 3 "Mountain"
    And Alice has "Seize the Spoils", "Merfolk of the Pearl Trident" in hand
    When Alice casts "Seize the Spoils"
    Then Alice has 1 "Merfolk of the Pearl Trident" in graveyard
    When the stack resolves
    Then Alice has 2 cards in hand
    And Alice controls 1 "Treasure Token"
    And Bob controls no "Treasure Token"
    And Bob has 0 cards in hand
