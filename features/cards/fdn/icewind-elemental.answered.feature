Feature: Icewind Elemental

  @answered @model-labelled @proves:icewind-elemental
  Scenario: After Alice casts Icewind Elemental, Icewind Elemental has flying
    Given Alice controls 5 "Island"
    And Alice has "Icewind Elemental", "Grizzly Bears" in hand
    And Bob has "Grizzly Bears" in hand
    When Alice casts "Icewind Elemental"
    And the stack resolves
    Then Alice is asked "discard"
    When Alice answers "discard" with Alice's "Grizzly Bears"
    Then Bob has 1 cards in hand
    And Alice has 1 cards in hand
    And "Icewind Elemental" has flying
