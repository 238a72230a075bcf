Feature: Cyclonic Rift

  @answered @model-labelled @proves:cyclonic-rift
  Scenario: After Alice casts Cyclonic Rift using overload, Alice controls 7 tapped lands
    Given Alice controls 7 "Island"
    And Alice has "Cyclonic Rift" in hand
    And Bob controls "Hill Giant", "Mountain"
    Then Alice can cast "Cyclonic Rift" using overload
    When Alice casts "Cyclonic Rift" using overload
    And the stack resolves
    Then Bob has 1 cards in hand
    And Alice controls 7 tapped lands

  @answered @model-labelled @proves:cyclonic-rift
  Scenario: Alice can cast Cyclonic Rift
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Island", "Hill Giant"
    And Alice has "Cyclonic Rift" in hand
    And Bob controls "Hill Giant"
    Then Alice cannot cast "Cyclonic Rift" targeting Alice's "Hill Giant"
    And Alice can cast "Cyclonic Rift"
