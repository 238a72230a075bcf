Feature: Impulsive Pilferer

  @answered @model-labelled @proves:impulsive-pilferer
  Scenario: After Alice casts Murder targeting Impulsive Pilferer, Alice cannot use encore of Impulsive Pilferer in graveyard because of cost
    Given Alice controls "Impulsive Pilferer", 3 "Swamp"
    And Alice has "Murder" in hand
    Then "Impulsive Pilferer" has encore
    When Alice casts "Murder" targeting "Impulsive Pilferer"
    And the stack resolves
    Then Alice controls 1 "Treasure Token"
    And Bob controls no "Treasure Token"
    And Alice cannot use encore of "Impulsive Pilferer" in graveyard because of cost

  @answered @model-labelled @proves:impulsive-pilferer
  Scenario: After Alice uses encore of Impulsive Pilferer in graveyard, Alice controls 4 tapped lands
    Given Alice controls 4 "Mountain"
    And Alice has "Impulsive Pilferer" in graveyard
    Then Alice can use encore of "Impulsive Pilferer" in graveyard
    When Alice uses encore of "Impulsive Pilferer" in graveyard
    And the stack resolves
    Then Alice controls 4 tapped lands
