Feature: Capture of Jingzhou

  @answered @model-labelled @proves:capture-of-jingzhou
  Scenario: After Alice casts Capture of Jingzhou, Alice has 1 cards in hand by Bob's upkeep
    Given Alice controls 5 "Island"
    And Alice has "Capture of Jingzhou" in hand
    When Alice casts "Capture of Jingzhou"
    And the game advances to Bob's upkeep
    Then Alice has 1 cards in hand
