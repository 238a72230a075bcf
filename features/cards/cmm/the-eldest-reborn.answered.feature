Feature: The Eldest Reborn

  @answered @model-labelled @proves:the-eldest-reborn
  Scenario: After Alice casts The Eldest Reborn, Alice controls 1 Jace Beleren by Alice's precombat main phase
    Given Alice controls 5 "Swamp"
    And Alice has "The Eldest Reborn" in hand
    And Bob controls "Obsianus Golem", "Jace Beleren"
    And Bob has "Grizzly Bears" in hand
    When Alice casts "The Eldest Reborn"
    And the stack resolves
    Then Bob is asked "sacrifice"
    When Bob answers "sacrifice" with "Jace Beleren"
    And the game advances to Alice's precombat main phase
    And the stack resolves
    Then Bob is asked "discard"
    When Bob answers "discard" with "Grizzly Bears"
    Then Alice has 1 cards in hand
    When the game advances to Alice's precombat main phase
    Then Alice is asked "target"
    When Alice answers "target" with "Jace Beleren" in graveyard
    And the stack resolves
    Then Alice controls 1 "Jace Beleren"

  @answered @model-labelled @proves:the-eldest-reborn
  Scenario: After Alice casts The Eldest Reborn, Alice cannot answer target with Bob's Filler in graveyard by Alice's precombat main phase
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Swamp"
    And Alice has "The Eldest Reborn" in hand
    And Bob controls "Jace Beleren"
    And Carol controls "Craw Wurm"
    When Alice casts "The Eldest Reborn"
    And the game advances to Alice's precombat main phase
    And the stack resolves
    Then Carol has 2 cards in graveyard
    And Bob has 2 cards in graveyard
    When the game advances to Alice's precombat main phase
    Then Alice cannot answer "target" with Bob's "Filler" in graveyard

  @answered @model-labelled @proves:the-eldest-reborn
  Scenario: After Alice casts The Eldest Reborn, Alice controls 1 Grizzly Bears
    Given Alice controls 5 "Swamp", "Grizzly Bears"
    And Alice has "The Eldest Reborn" in hand
    When Alice casts "The Eldest Reborn"
    And the stack resolves
    Then Alice controls 1 "Grizzly Bears"

  @answered @model-labelled @proves:the-eldest-reborn
  Scenario: Bob controls 1 Darksteel Citadel by Alice's precombat main phase
    Given Alice controls "The Eldest Reborn"
    And Bob controls "Darksteel Citadel"
    When the game advances to Alice's precombat main phase
    And the stack resolves
    Then Bob controls 1 "Darksteel Citadel"

  @answered @model-labelled @proves:the-eldest-reborn
  Scenario: After Alice casts The Eldest Reborn, Bob is asked discard by Alice's beginning of combat
    Given Alice controls 5 "Swamp"
    And Alice has "The Eldest Reborn" in hand
    And Bob has "Grizzly Bears" in hand
    When Alice casts "The Eldest Reborn"
    And the game advances to Bob's precombat main phase
    And the game advances to Alice's beginning of combat
    Then Bob is asked "discard"
