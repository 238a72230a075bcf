Feature: Enigma Drake

  @answered @model-labelled @proves:enigma-drake
  Scenario: Enigma Drake has flying
    Given Alice controls "Enigma Drake"
    And Alice has "Divination", "Shock" in graveyard
    And Bob has "Lava Axe", "Giant Growth", "Reach Through Mists" in graveyard
    Then "Enigma Drake" is 2/4
    And "Enigma Drake" has flying

  @answered @model-labelled @proves:enigma-drake
  Scenario: Enigma Drake is 0/4
    Given Alice controls "Enigma Drake"
    And Alice has "Circle of Protection: Red" in graveyard
    Then "Enigma Drake" is 0/4
