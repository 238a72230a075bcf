Feature: Feldon's Cane

  @answered @model-labelled @proves:feldons-cane
  Scenario: After Alice activates Feldon's Cane, Bob's library was not shuffled
    Given Alice controls "Feldon's Cane"
    And Bob has "Savannah Lions" in graveyard
    Then Alice can activate "Feldon's Cane"
    When Alice activates "Feldon's Cane"
    Then Alice has 1 "Feldon's Cane" in exile
    When the stack resolves
    Then Alice has 1 "Feldon's Cane" in exile
    And Alice's library was shuffled
    And Bob has 1 "Savannah Lions" in graveyard
    And Bob's library was not shuffled

  @answered @model-labelled @proves:feldons-cane
  Scenario: Alice cannot activate Feldon's Cane
    Given Alice controls tapped "Feldon's Cane"
    Then Alice cannot activate "Feldon's Cane"
