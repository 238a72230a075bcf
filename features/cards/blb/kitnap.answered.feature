Feature: Kitnap

  @answered @model-labelled @proves:kitnap
  Scenario: After Alice casts Kitnap using gift targeting Bob's Savannah Lions, Alice's Savannah Lions has no stun counters
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Island"
    And Alice has "Kitnap" in hand
    And Bob controls "Savannah Lions"
    Then Alice can cast "Kitnap" using gift targeting Bob's "Savannah Lions"
    And Alice cannot cast "Kitnap" using gift targeting "Island"
    When Alice casts "Kitnap" using gift targeting Bob's "Savannah Lions"
    And Alice answers "choose" with Bob
    And the stack resolves
    Then Alice is asked "order-triggers"
    When Alice answers "order-triggers" with "Kitnap", "Kitnap"
    Then Bob has 1 cards in hand
    And "Kitnap" is attached to Alice's "Savannah Lions"
    And Carol has 0 cards in hand
    And Alice's "Savannah Lions" is tapped
    And Alice's "Savannah Lions" has no stun counters

  @answered @model-labelled @proves:kitnap
  Scenario: After Alice casts Kitnap targeting Grizzly Bears, Grizzly Bears has 3 stun counters
    Given Alice controls "Grizzly Bears", 4 "Island"
    And Alice has "Kitnap" in hand
    When Alice casts "Kitnap" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" has 3 stun counters
