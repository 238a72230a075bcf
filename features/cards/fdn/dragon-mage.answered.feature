Feature: Dragon Mage

  @answered @model-labelled @proves:dragon-mage
  Scenario: After Alice attacks Carol with Dragon Mage, Alice has 7 cards in hand
    Given the players are Alice, Bob and Carol
    And Alice controls "Dragon Mage"
    And Alice has "Ancient Brontodon" in hand
    And Bob has "Grizzly Bears" in hand
    And Carol has "Hill Giant" in hand
    Then "Dragon Mage" has flying
    When Alice attacks Carol with "Dragon Mage"
    And combat ends
    Then Bob has 7 cards in hand
    And Carol has 7 cards in hand
    And Alice has 7 cards in hand

  @answered @model-labelled @proves:dragon-mage
  Scenario: After Alice casts Soul's Fire targeting Dragon Mage then Alice, Alice has 0 cards in hand
    Given Alice controls "Dragon Mage", 3 "Mountain"
    And Alice has "Soul's Fire" in hand
    When Alice casts "Soul's Fire" targeting "Dragon Mage" then Alice
    And the stack resolves
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:dragon-mage
  Scenario: After Alice attacks with Dragon Mage and Alice casts Sivvi's Valor, Alice has 7 cards in hand
    Given Alice controls "Dragon Mage", 3 "Plains"
    And Alice has "Sivvi's Valor" in hand
    And Bob controls "Giant Spider"
    When Alice attacks with "Dragon Mage"
    And Bob blocks "Dragon Mage" with "Giant Spider"
    And Alice casts "Sivvi's Valor" targeting "Giant Spider"
    And combat ends
    Then Alice has 7 cards in hand

  @answered @model-labelled @proves:dragon-mage
  Scenario: After Alice casts Dragon Mage and Bob blocks Dragon Mage with Giant Spider, Alice has 1 cards in hand
    Given Alice controls 7 "Mountain"
    And Alice has "Dragon Mage" in hand
    And Bob controls "Giant Spider"
    When Alice casts "Dragon Mage"
    And the game advances to Alice's upkeep
    And Alice attacks with "Dragon Mage"
    And Bob blocks "Dragon Mage" with "Giant Spider"
    And combat ends
    Then Alice has 1 cards in hand
