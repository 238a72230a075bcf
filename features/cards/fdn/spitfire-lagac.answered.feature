Feature: Spitfire Lagac

  @answered @model-labelled @proves:spitfire-lagac
  Scenario: After Alice plays Wastes, Alice has 20 life
    Given the players are Alice, Bob and Carol
    And Alice controls "Spitfire Lagac"
    And Alice has "Wastes" in hand
    When Alice plays "Wastes"
    And the stack resolves
    Then Bob has 19 life
    And Carol has 19 life
    And Alice has 20 life

  @answered @model-labelled @proves:spitfire-lagac
  Scenario: After Alice casts Seal of Strength, Bob has 20 life
    Given Alice controls "Spitfire Lagac", "Forest"
    And Alice has "Seal of Strength" in hand
    When Alice casts "Seal of Strength"
    And the stack resolves
    Then Bob has 20 life

  @answered @model-labelled @proves:spitfire-lagac
  Scenario: After Bob plays Plains, Bob has 20 life by Bob's precombat main phase
    Given it is Bob's precombat main phase
    And Alice controls "Spitfire Lagac"
    And Bob has "Plains" in hand
    When Bob plays "Plains"
    And the game advances to Bob's precombat main phase
    Then Bob has 20 life

  @answered @model-labelled @proves:spitfire-lagac
  Scenario: After Alice plays Mountain, Alice has 21 life
    Given Alice controls "Spitfire Lagac", "True Conviction"
    And Alice has "Mountain" in hand
    When Alice plays "Mountain"
    And the top of the stack resolves
    Then Alice has 21 life
