Feature: Extinguish All Hope

  @answered @model-labelled @proves:extinguish-all-hope
  Scenario: After Alice casts Extinguish All Hope, Bob has 1 Savannah Lions in graveyard
    Given Alice controls 6 "Swamp", "Nyxborn Courser"
    And Alice has "Extinguish All Hope" in hand
    And Bob controls "Savannah Lions"
    When Alice casts "Extinguish All Hope"
    And the stack resolves
    Then Alice has 1 cards in graveyard
    And Bob has 1 "Savannah Lions" in graveyard
