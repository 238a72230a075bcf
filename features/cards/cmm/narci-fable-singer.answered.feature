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
