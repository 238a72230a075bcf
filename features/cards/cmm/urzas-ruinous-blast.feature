Feature: Urza's Ruinous Blast

  @proves:urzas-ruinous-blast
  Scenario: What it exiles stays in exile
    Given Alice controls 5 "Plains", "Isamaru, Hound of Konda"
    And Alice has "Urza's Ruinous Blast" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Urza's Ruinous Blast"
    And the turn ends
    Then Bob has "Hill Giant" in exile
