Feature: Arcane Epiphany

  @answered @model-labelled @proves:arcane-epiphany
  Scenario: After Alice casts Arcane Epiphany, Alice controls 4 tapped lands
    Given Alice controls 4 "Island", "Fugitive Wizard"
    And Alice has "Arcane Epiphany" in hand
    Then Alice can cast "Arcane Epiphany"
    When Alice casts "Arcane Epiphany"
    And the stack resolves
    Then Alice has 3 cards in hand
    And Bob has 0 cards in hand
    And Alice controls 4 tapped lands

  @answered @model-labelled @proves:arcane-epiphany
  Scenario: Alice cannot cast Arcane Epiphany because of cost
    Given Alice controls 4 "Island"
    And Alice has "Arcane Epiphany" in hand
    And Bob controls "Firdoch Core"
    Then Alice cannot cast "Arcane Epiphany" because of cost
