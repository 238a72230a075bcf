Feature: Narci, Fable Singer

  @answered @model-labelled @proves:narci-fable-singer
  Scenario: After Alice casts Narci, Fable Singer and Alice activates Claws of Gix, Bob has 0 cards in hand
    Given Alice controls 3 "Plains", "Swamp", "Forest", "Nyxborn Courser", "Claws of Gix", "Wastes"
    And Alice has "Narci, Fable Singer" in hand
    When Alice casts "Narci, Fable Singer"
    And the stack resolves
    Then "Narci, Fable Singer" has lifelink
    When Alice activates "Claws of Gix"
    And Alice answers "sacrifice" with "Nyxborn Courser"
    And Alice activates "Claws of Gix"
    And Alice answers "sacrifice" with "Wastes"
    And the stack resolves
    Then Alice has 1 cards in hand
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:narci-fable-singer
  Scenario: After Bob activates Claws of Gix, Alice has 0 cards in hand
    Given Alice controls "Narci, Fable Singer"
    And Bob controls "Circle of Protection: Red", "Plains", "Claws of Gix"
    When Bob activates "Claws of Gix"
    And Bob answers "sacrifice" with "Circle of Protection: Red"
    And the stack resolves
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:narci-fable-singer
  Scenario: Bob has 18 life by Alice's precombat main phase
    Given it is Bob's precombat main phase
    And Alice controls "Narci, Fable Singer", "The Flame of Keld"
    And Bob controls "The Flame of Keld", "Vault 75: Middle School"
    When the game advances to Bob's precombat main phase
    And Bob answers "order-triggers" with "Vault 75: Middle School", Bob's "The Flame of Keld"
    And the game advances to Alice's precombat main phase
    And the game advances to Alice's precombat main phase
    And Bob answers "order-triggers" with "Vault 75: Middle School", Bob's "The Flame of Keld"
    And the top of the stack resolves
    Then Alice is asked "order-triggers"
    When Alice answers "order-triggers" with "Narci, Fable Singer", "Narci, Fable Singer"
    And the stack resolves
    Then Alice has 22 life
    And Bob has 18 life

  @answered @model-labelled @proves:narci-fable-singer
  Scenario: After Carol activates Claws of Gix, Bob has 16 life by Bob's upkeep
    Given the players are Alice, Bob and Carol
    And it is Carol's end step
    And Alice controls "Narci, Fable Singer", "Vault 75: Middle School"
    And Bob controls "Vault 75: Middle School", "The Flame of Keld"
    And Carol controls "Unholy Strength", "Plains", "Claws of Gix"
    And "Unholy Strength" is attached to "Narci, Fable Singer"
    When Carol activates "Claws of Gix"
    And Carol answers "sacrifice" with "Unholy Strength"
    And the game advances to Bob's beginning of combat
    And Bob answers "order-triggers" with Bob's "Vault 75: Middle School", "The Flame of Keld"
    And the game advances to Bob's beginning of combat
    And Bob answers "order-triggers" with Bob's "Vault 75: Middle School", "The Flame of Keld"
    And the game advances to Bob's upkeep
    And Alice answers "order-triggers" with "Narci, Fable Singer", "Narci, Fable Singer"
    Then Carol has 17 life
    And Bob has 16 life

  @answered @model-labelled @proves:narci-fable-singer
  Scenario: Alice has 20 life by Alice's precombat main phase
    Given Alice controls "Narci, Fable Singer"
    And Bob controls "Vault 75: Middle School"
    When the game advances to Alice's precombat main phase
    And the game advances to Alice's precombat main phase
    And the game advances to Alice's precombat main phase
    Then Alice has 20 life
