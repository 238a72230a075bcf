Feature: Bellowing Crier

  @answered @model-labelled @proves:bellowing-crier
  Scenario: After Alice casts Bellowing Crier, Alice has 1 cards in hand
    Given Alice controls 2 "Island"
    And Alice has "Bellowing Crier", "Savannah Lions" in hand
    And Bob has "Grizzly Bears" in hand
    When Alice casts "Bellowing Crier"
    And the stack resolves
    Then Alice is asked "discard"
    When Alice answers "discard" with "Savannah Lions"
    Then Bob has 1 cards in hand
    And Alice has 1 cards in hand
