Feature: Fireglass Mentor

  @answered @model-labelled @proves:fireglass-mentor
  Scenario: After Alice casts Fireglass Mentor and Bob casts Lava Axe, Alice has 2 cards in exile by Bob's precombat main phase
    Given Alice controls "Swamp", 2 "Mountain", "Plains"
    And Alice has "Fireglass Mentor", "Shock" in hand
    And Alice has "Savannah Lions", "Pearled Unicorn" on top of her library
    And Bob controls 5 "Mountain"
    And Bob has "Lava Axe" in hand
    When Alice casts "Fireglass Mentor"
    And the game advances to Alice's precombat main phase
    And Alice casts "Shock" targeting Bob
    And the game advances to Alice's postcombat main phase
    And the stack resolves
    Then Alice is asked "choose"
    When Alice answers "choose" with "Pearled Unicorn" in exile
    Then Alice can cast "Pearled Unicorn" in exile
    And Bob has 0 cards in exile
    When the game advances to Alice's postcombat main phase
    Then Alice has 1 "Pearled Unicorn" in exile
    And Alice cannot cast "Pearled Unicorn" in exile
    When the game advances to Bob's precombat main phase
    And Bob casts "Lava Axe" targeting Bob
    And the game advances to Bob's precombat main phase
    Then Alice has 2 cards in exile

  @answered @model-labelled @proves:fireglass-mentor
  Scenario: After Carol casts Lightning Helix targeting Bob, Alice has 2 cards in exile by Bob's postcombat main phase
    Given the players are Alice, Bob and Carol
    And it is Alice's upkeep
    And Alice controls "Fireglass Mentor"
    And Carol controls "Plains", "Mountain"
    And Carol has "Lightning Helix" in hand
    When Carol casts "Lightning Helix" targeting Bob
    And the game advances to Bob's postcombat main phase
    Then Alice has 2 cards in exile

  @answered @model-labelled @proves:fireglass-mentor
  Scenario: After Alice casts Fireglass Mentor and Bob casts Shock, Alice can cast Grizzly Bears by Alice's postcombat main phase
    Given Alice controls "Swamp", "Mountain", "Forest"
    And Alice has "Fireglass Mentor" in hand
    And Alice has "Grizzly Bears" on top of her library
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Alice casts "Fireglass Mentor"
    And the game advances to Alice's precombat main phase
    And Bob casts "Shock" targeting Alice
    And the game advances to Alice's postcombat main phase
    Then Alice can cast "Grizzly Bears"

  @answered @model-labelled @proves:fireglass-mentor
  Scenario: After Alice casts Lava Axe targeting Bob, Bob cannot cast Ashcoat Bear in exile by Alice's postcombat main phase
    Given Alice controls "Fireglass Mentor", 5 "Mountain"
    And Alice has "Lava Axe" in hand
    And Alice has "Seal of Removal", "Ashcoat Bear" on top of her library
    And Bob controls "Plains", "Forest"
    When the game advances to Alice's precombat main phase
    And Alice casts "Lava Axe" targeting Bob
    And the game advances to Alice's postcombat main phase
    And the stack resolves
    And Alice answers "choose" with "Ashcoat Bear" in exile
    Then Bob cannot cast "Ashcoat Bear" in exile

  @answered @model-labelled @proves:fireglass-mentor
  Scenario: After Bob casts Shock targeting Bob, Alice has priority by Alice's postcombat main phase
    Given Alice controls "Fireglass Mentor"
    And Alice has "Dryad Arbor", "Ashcoat Bear" on top of her library
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When the game advances to Alice's precombat main phase
    And Bob casts "Shock" targeting Bob
    And the game advances to Alice's postcombat main phase
    And the stack resolves
    And Alice answers "choose" with "Ashcoat Bear" in exile
    Then Alice has priority
