Feature: Cruelclaw's Heist

  @answered @model-labelled @proves:cruelclaws-heist
  Scenario: After Alice casts Cruelclaw's Heist using gift targeting Bob, Alice can cast Air Elemental in exile by Alice's precombat main phase
    Given Alice controls 2 "Swamp", "Darksteel Citadel", "Tundra", "Plains"
    And Alice has "Cruelclaw's Heist", "Grizzly Bears" in hand
    And Bob has "Air Elemental" in hand
    Then Alice can cast "Cruelclaw's Heist" using gift targeting Bob
    And Alice cannot cast "Cruelclaw's Heist" using gift targeting Alice
    When Alice casts "Cruelclaw's Heist" using gift targeting Bob
    And the stack resolves
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with "Grizzly Bears" in hand
    When Alice answers "choose" with "Air Elemental"
    Then "Air Elemental" was revealed
    And "Grizzly Bears" was not revealed
    And Alice has 1 cards in hand
    And Bob has 1 cards in hand
    When the game advances to Alice's precombat main phase
    Then Bob has 1 "Air Elemental" in exile
    And Alice can cast "Air Elemental" in exile

  @answered @model-labelled @proves:cruelclaws-heist
  Scenario: After Alice casts Cruelclaw's Heist using gift targeting Carol, Carol has 1 cards in hand
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Swamp"
    And Alice has "Cruelclaw's Heist" in hand
    And Bob has "Hill Giant" in hand
    And Carol has "Gray Ogre", "Scryb Sprites" in hand
    Then Alice can cast "Cruelclaw's Heist"
    When Alice casts "Cruelclaw's Heist" using gift targeting Carol
    And Alice answers "choose" with Bob
    And the stack resolves
    Then Alice cannot answer "choose" with "Hill Giant" in hand
    When Alice answers "choose" with "Scryb Sprites"
    Then "Hill Giant" was not revealed
    And Carol has 1 cards in hand

  @answered @model-labelled @proves:cruelclaws-heist
  Scenario: After Alice casts Cruelclaw's Heist targeting Bob, Alice cannot cast Bump in the Night in exile
    Given Alice controls 3 "Swamp"
    And Alice has "Cruelclaw's Heist" in hand
    And Bob has "Bump in the Night", "Scathe Zombies", "Swamp" in hand
    When Alice casts "Cruelclaw's Heist" targeting Bob
    And the stack resolves
    Then Alice cannot answer "choose" with Bob's "Swamp" in hand
    When Alice answers "choose" with "Bump in the Night"
    Then Alice cannot cast "Bump in the Night" in exile

  @answered @model-labelled @proves:cruelclaws-heist
  Scenario: After Alice casts Cruelclaw's Heist using gift targeting Bob, Bob cannot cast Merfolk of the Pearl Trident in exile by Bob's precombat main phase
    Given Alice controls 2 "Swamp"
    And Alice has "Cruelclaw's Heist" in hand
    And Bob controls "Plains"
    And Bob has "Merfolk of the Pearl Trident" in hand
    When Alice casts "Cruelclaw's Heist" using gift targeting Bob
    And the stack resolves
    And Alice answers "choose" with "Merfolk of the Pearl Trident"
    And the game advances to Bob's precombat main phase
    Then Bob cannot cast "Merfolk of the Pearl Trident" in exile

  @answered @model-labelled @proves:cruelclaws-heist
  Scenario: After Alice casts Cruelclaw's Heist targeting Bob, Alice has priority
    Given Alice controls 2 "Swamp"
    And Alice has "Cruelclaw's Heist" in hand
    And Bob has "Ashcoat Bear", "Shock" in hand
    When Alice casts "Cruelclaw's Heist" targeting Bob
    And the stack resolves
    And Alice answers "choose" with "Ashcoat Bear"
    Then Alice has priority
