Feature: Dryad of the Ilysian Grove

  @answered @model-labelled @proves:dryad-of-the-ilysian-grove
  Scenario: After Alice plays Island, Alice cannot play Swamp
    Given Alice controls "Dryad of the Ilysian Grove"
    And Alice has "Plains", "Island", "Swamp" in hand
    And Bob controls "Island"
    Then Bob's "Island" is not a Plains
    When Alice plays "Plains"
    Then "Plains" is an Island
    And Alice can play "Island"
    And "Plains" is a Swamp
    And "Plains" is a Mountain
    And "Plains" is a Forest
    When Alice plays "Island"
    Then Alice's "Island" is a Plains
    And Alice cannot play "Swamp"

  @answered @model-labelled @proves:dryad-of-the-ilysian-grove
  Scenario: Alice can tap Wastes for {C}
    Given Alice controls "Dryad of the Ilysian Grove", "Wastes"
    Then Alice can tap "Wastes" for {C}

  @answered @model-labelled @proves:dryad-of-the-ilysian-grove
  Scenario: After Bob plays Plains, Bob cannot play Island
    Given it is Bob's precombat main phase
    And Alice controls "Dryad of the Ilysian Grove"
    And Bob has "Plains", "Island" in hand
    When Bob plays "Plains"
    Then Bob cannot play "Island"
