Feature: Urza's Ruinous Blast

  @answered @model-labelled @proves:urzas-ruinous-blast
  Scenario: After Alice casts Urza's Ruinous Blast, Alice has 0 cards in exile
    Given Alice controls 5 "Plains", "Isamaru, Hound of Konda"
    And Alice has "Urza's Ruinous Blast" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Urza's Ruinous Blast"
    And the stack resolves
    Then Bob has 1 "Hill Giant" in exile
    And Alice has 0 cards in exile
