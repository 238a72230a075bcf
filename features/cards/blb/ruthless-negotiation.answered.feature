Feature: Ruthless Negotiation

  @answered @model-labelled @proves:ruthless-negotiation
  Scenario: After Alice casts Ruthless Negotiation targeting Carol, Alice cannot cast Ruthless Negotiation in graveyard using flashback because of cost
    Given the players are Alice, Bob and Carol
    And Alice controls "Swamp"
    And Alice has "Ruthless Negotiation" in hand
    And Bob has "Scathe Zombies" in hand
    And Carol has "Hill Giant", "Merfolk of the Pearl Trident" in hand
    Then Alice can cast "Ruthless Negotiation" targeting Carol
    And Alice cannot cast "Ruthless Negotiation" targeting Alice
    When Alice casts "Ruthless Negotiation" targeting Carol
    And the stack resolves
    Then Carol is asked "choose"
    And Carol cannot answer "choose" with "Scathe Zombies" in hand
    When Carol answers "choose" with "Hill Giant"
    Then Carol has 1 "Hill Giant" in exile
    And Alice has 0 cards in hand
    And Alice cannot cast "Ruthless Negotiation" in graveyard using flashback because of cost

  @answered @model-labelled @proves:ruthless-negotiation
  Scenario: After Alice casts Ruthless Negotiation in graveyard using flashback targeting Bob, Alice controls 5 tapped lands
    Given Alice controls 5 "Swamp"
    And Alice has "Ruthless Negotiation" in graveyard
    Then Alice can cast "Ruthless Negotiation" in graveyard using flashback
    When Alice casts "Ruthless Negotiation" in graveyard using flashback targeting Bob
    And the stack resolves
    Then Alice has 1 cards in hand
    And Bob has 0 cards in hand
    And Alice controls 5 tapped lands

  @answered @model-labelled @proves:ruthless-negotiation
  Scenario: After Alice casts Ruthless Negotiation targeting Bob, Bob has 1 Boomerang in exile by Bob's upkeep
    Given Alice controls "Swamp"
    And Alice has "Ruthless Negotiation" in hand
    And Bob has "Boomerang" in hand
    When Alice casts "Ruthless Negotiation" targeting Bob
    And the game advances to Bob's upkeep
    Then Bob has 1 "Boomerang" in exile
