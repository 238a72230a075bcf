Feature: Fact or Fiction

  @answered @model-labelled @proves:fact-or-fiction
  Scenario: After Alice casts Fact or Fiction, Bob's Hill Giant was not revealed
    Given it is Bob's precombat main phase
    And Alice controls 4 "Island"
    And Alice has "Fact or Fiction" in hand
    And Alice has 2 "Merfolk of the Pearl Trident", 3 "Grizzly Bears", "Jace Beleren", "Hill Giant" on top of her library
    And Bob has "Air Elemental", "Hill Giant" on top of his library
    When the game advances to Bob's precombat main phase
    And Alice casts "Fact or Fiction"
    And the stack resolves
    Then Bob is asked "choose"
    And Bob can answer "choose" with "Merfolk of the Pearl Trident" in library, "Grizzly Bears" in library
    When Bob answers "choose" with "Grizzly Bears", "Grizzly Bears"
    Then Alice is asked "mode"
    When Alice answers "mode" with 2
    Then Alice has 2 "Grizzly Bears" in graveyard
    And Alice has 1 "Jace Beleren" in hand
    And "Jace Beleren" was revealed
    And Alice has no "Hill Giant" in hand
    And Bob has no "Hill Giant" in hand
    And Alice's "Hill Giant" was not revealed
    And Bob's "Hill Giant" was not revealed

  @answered @model-labelled @proves:fact-or-fiction
  Scenario: After Alice casts Fact or Fiction, Carol is asked choose
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Island"
    And Alice has "Fact or Fiction" in hand
    When Alice casts "Fact or Fiction"
    And the stack resolves
    Then Alice is asked "choose"
    When Alice answers "choose" with Carol
    Then Carol is asked "choose"
