Feature: Niv-Mizzet, Visionary

  @answered @model-labelled @proves:niv-mizzet-visionary
  Scenario: After Alice casts Soul's Fire targeting Hill Giant then Bob, Bob has 0 cards in hand
    Given Alice controls "Niv-Mizzet, Visionary", "Ancient Brontodon", "Hill Giant", 3 "Mountain"
    And Alice has "Soul's Fire" in hand
    Then "Niv-Mizzet, Visionary" has flying
    When Alice attacks with "Ancient Brontodon"
    And combat ends
    And Alice casts "Soul's Fire" targeting "Hill Giant" then Bob
    And the stack resolves
    Then Alice has 3 cards in hand
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:niv-mizzet-visionary
  Scenario: Bob has 8 cards in hand by Bob's precombat main phase
    Given it is Bob's precombat main phase
    And Alice controls "Niv-Mizzet, Visionary"
    And Bob has 8 cards in hand
    When the game advances to Bob's precombat main phase
    Then Bob has 8 cards in hand

  @answered @model-labelled @proves:niv-mizzet-visionary
  Scenario: After Alice casts Lightning Helix targeting Bob, Alice has 3 cards in hand
    Given the players are Alice, Bob and Carol
    And Alice controls "Niv-Mizzet, Visionary", "Plains", "Mountain"
    And Alice has "Lightning Helix" in hand
    When Alice casts "Lightning Helix" targeting Bob
    And the stack resolves
    Then Alice has 3 cards in hand

  @answered @model-labelled @proves:niv-mizzet-visionary
  Scenario: After Bob casts Soul's Fire targeting Grizzly Bears then Bob, Alice has 0 cards in hand
    Given Alice controls "Niv-Mizzet, Visionary"
    And Bob controls "Grizzly Bears", 3 "Mountain"
    And Bob has "Soul's Fire" in hand
    When Bob casts "Soul's Fire" targeting "Grizzly Bears" then Bob
    And the stack resolves
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:niv-mizzet-visionary
  Scenario: Alice has 9 cards in hand by Alice's upkeep
    Given Alice controls "Niv-Mizzet, Visionary"
    And Alice has 9 cards in hand
    When the game advances to Alice's upkeep
    Then Alice has 9 cards in hand

  @answered @model-labelled @proves:niv-mizzet-visionary
  Scenario: After Alice casts Soul's Fire targeting Niv-Mizzet, Visionary then Alice, Alice has 0 cards in hand
    Given Alice controls "Niv-Mizzet, Visionary", 3 "Mountain"
    And Alice has "Soul's Fire" in hand
    When Alice casts "Soul's Fire" targeting "Niv-Mizzet, Visionary" then Alice
    And the stack resolves
    Then Alice has 0 cards in hand
