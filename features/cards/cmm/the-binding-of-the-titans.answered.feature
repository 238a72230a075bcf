Feature: The Binding of the Titans

  @answered @model-labelled @proves:the-binding-of-the-titans
  Scenario: After Alice casts The Binding of the Titans, Bob has 20 life by Alice's precombat main phase
    Given Alice controls 2 "Forest"
    And Alice has "The Binding of the Titans" in hand
    And Alice has "Craw Wurm", "Forest" in graveyard
    And Alice has "Scathe Zombies" on top of her library
    And Bob has "Scathe Zombies", "Island" in graveyard
    When Alice casts "The Binding of the Titans"
    And the stack resolves
    Then Alice has 5 cards in graveyard
    And Bob has 5 cards in graveyard
    When the game advances to Alice's precombat main phase
    Then Alice is asked "target"
    And Alice can answer "target" with "Craw Wurm" in graveyard
    And Alice can answer "target" with "Craw Wurm" in graveyard, Alice's "Forest" in graveyard
    And Alice cannot answer "target" with "Craw Wurm" in graveyard, Alice's "Forest" in graveyard, Alice's "Scathe Zombies" in graveyard
    When Alice answers "target" with "Craw Wurm" in graveyard
    And the game advances to Alice's precombat main phase
    Then Alice is asked "target"
    And Alice cannot answer "target" with Bob's "Scathe Zombies" in graveyard
    And Alice cannot answer "target" with Alice's "Filler" in graveyard
    And Alice cannot answer "target" with "Island" in graveyard
    When Alice answers "target" with Alice's "Scathe Zombies" in graveyard
    And the stack resolves
    Then Alice has 21 life
    And Alice has 1 "Scathe Zombies" in hand
    And Alice has 1 "Craw Wurm" in exile
    And Bob has 20 life

  @answered @model-labelled @proves:the-binding-of-the-titans
  Scenario: After Alice casts The Binding of the Titans and Alice casts Shock, Bob has 3 cards in graveyard by Alice's precombat main phase
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Forest", "Mountain"
    And Alice has "The Binding of the Titans", "Shock" in hand
    When Alice casts "The Binding of the Titans"
    And Alice casts "Shock" targeting Bob
    And the game advances to Alice's precombat main phase
    And Alice answers "target" with Alice's "Filler" in graveyard, "Shock" in graveyard
    And the stack resolves
    Then Alice has 20 life
    And Carol has 3 cards in graveyard
    And Bob has 3 cards in graveyard

  @answered @model-labelled @proves:the-binding-of-the-titans
  Scenario: After Alice casts The Binding of the Titans, Alice has priority
    Given Alice controls 2 "Forest"
    And Alice has "The Binding of the Titans" in hand
    When Alice casts "The Binding of the Titans"
    And the stack resolves
    Then Alice has priority

  @answered @model-labelled @proves:the-binding-of-the-titans
  Scenario: Alice is asked target by Alice's precombat main phase
    Given Alice controls "The Binding of the Titans"
    When the game advances to Alice's precombat main phase
    And the game advances to Alice's precombat main phase
    Then Alice is asked "target"
