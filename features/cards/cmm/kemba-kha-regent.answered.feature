Feature: Kemba, Kha Regent

  @answered @model-labelled @proves:kemba-kha-regent
  Scenario: Bob controls no Cat Token by Alice's upkeep
    Given Alice controls "Kemba, Kha Regent", "Bonesplitter", "Echo Circlet"
    And "Bonesplitter" is attached to "Kemba, Kha Regent"
    When the game advances to Alice's upkeep
    Then Alice controls no "Cat Token"
    When the stack resolves
    Then Alice controls 1 "Cat Token"
    And Alice's "Cat Token" is 2/2
    And Alice's "Cat Token" is white
    And Bob controls no "Cat Token"

  @answered @model-labelled @proves:kemba-kha-regent
  Scenario: Alice controls no Cat Token by Alice's upkeep
    Given Alice controls "Kemba, Kha Regent", "Holy Strength"
    And "Holy Strength" is attached to "Kemba, Kha Regent"
    When the game advances to Alice's upkeep
    And the stack resolves
    Then Alice controls no "Cat Token"
