Feature: Capricious Sliver

  @answered @model-labelled @proves:capricious-sliver
  Scenario: After Alice attacks with Capricious Sliver, Savannah Lions, Sliver Construct and Bob attacks with Metallic Sliver, Bob has 0 cards in exile
    Given Alice controls "Capricious Sliver", "Sliver Construct", "Savannah Lions"
    And Bob controls "Metallic Sliver"
    When Alice attacks with "Capricious Sliver", "Savannah Lions", "Sliver Construct"
    And combat ends
    Then Alice is asked "order-triggers"
    And Alice can answer "order-triggers" with "Capricious Sliver", "Sliver Construct"
    When Alice answers "order-triggers" with "Capricious Sliver", "Sliver Construct"
    And the game advances to Bob's beginning of combat
    Then Alice has 2 cards in exile
    When Bob attacks with "Metallic Sliver"
    And combat ends
    Then Bob has 0 cards in exile

  @answered @model-labelled @proves:capricious-sliver
  Scenario: After Alice casts Soul's Fire and Alice attacks with Capricious Sliver, Alice can cast Lightning Helix in exile
    Given Alice controls "Capricious Sliver", 2 "Mountain", "Plains"
    And Alice has "Soul's Fire" in hand
    And Alice has "Obsianus Golem", "Lightning Helix" on top of her library
    When Alice casts "Soul's Fire" targeting "Capricious Sliver" then Alice
    And the game advances to Bob's beginning of combat
    Then Alice has no "Obsianus Golem" in exile
    When the game advances to Alice's beginning of combat
    And Alice attacks with "Capricious Sliver"
    And combat ends
    Then Alice can cast "Lightning Helix" in exile

  @answered @model-labelled @proves:capricious-sliver
  Scenario: After Alice casts Capricious Sliver and Alice attacks with Capricious Sliver, Metallic Sliver, Alice cannot cast Savannah Lions in exile by Alice's beginning of combat
    Given Alice controls 3 "Mountain", "Metallic Sliver", "Plains"
    And Alice has "Capricious Sliver" in hand
    And Alice has "Grizzly Bears", "Savannah Lions" on top of her library
    When Alice casts "Capricious Sliver"
    And the game advances to Alice's upkeep
    And Alice attacks with "Capricious Sliver", "Metallic Sliver"
    And combat ends
    And Alice answers "order-triggers" with "Capricious Sliver", "Metallic Sliver"
    And the game advances to Alice's beginning of combat
    And combat ends
    Then Alice cannot cast "Savannah Lions" in exile

  @answered @model-labelled @proves:capricious-sliver
  Scenario: After Alice attacks with Metallic Sliver, Metallic Sliver, Capricious Sliver and Bob blocks Metallic Sliver with Sliver Construct, Alice can answer order-triggers with Capricious Sliver, Metallic Sliver
    Given Alice controls "Capricious Sliver", 2 "Metallic Sliver"
    And Bob controls "Sliver Construct"
    When Alice attacks with "Metallic Sliver", "Metallic Sliver", "Capricious Sliver"
    And Bob blocks "Metallic Sliver" with "Sliver Construct"
    And combat ends
    Then Alice can answer "order-triggers" with "Capricious Sliver", "Metallic Sliver"

  @answered @model-labelled @proves:capricious-sliver
  Scenario: After Alice attacks with Capricious Sliver, Bob cannot cast Ashcoat Bear in exile
    Given Alice controls "Capricious Sliver", "Scathe Zombies"
    And Alice has "Ashcoat Bear" on top of her library
    And Bob controls "Firdoch Core", "Mountain"
    And Bob has "Shock" in hand
    When Alice attacks with "Capricious Sliver"
    And combat ends
    Then Bob cannot cast "Ashcoat Bear" in exile

  @answered @model-labelled @proves:capricious-sliver
  Scenario: After Bob casts Boomerang targeting Sliver Construct, Alice has 1 cards in exile
    Given Alice controls "Capricious Sliver", 2 "Metallic Sliver", "Plains"
    And Alice has "Sivvi's Valor" in hand
    And Bob controls "Sliver Construct", "Giant Spider", 2 "Island"
    And Bob has "Boomerang" in hand
    When Alice attacks with "Metallic Sliver"
    And Bob blocks "Metallic Sliver" with "Giant Spider", "Sliver Construct"
    And Alice casts "Sivvi's Valor" using its alternative cost targeting "Giant Spider"
    And Alice answers "cost" with "Metallic Sliver"
    And Bob casts "Boomerang" targeting "Sliver Construct"
    And combat ends
    Then Alice has 1 cards in exile
