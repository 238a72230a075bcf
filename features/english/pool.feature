Feature: Printed cards that are compiled

  Scenario: A compiled card is played with no block of its own
    Given Bob controls "Rhystic Study"
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting Bob
    And the top of the stack resolves
    And Bob answers "may" with yes
    And the stack resolves
    Then Bob has 1 card in hand

  @cr:201.4a
  Scenario: A player may name a compiled card that is not in the game
    Given Alice controls 3 "Swamp"
    And Alice has "Lost Legacy" in hand
    When Alice casts "Lost Legacy" targeting Bob
    And the top of the stack resolves
    Then Alice cannot answer "name" with "Arcane Signet"
    When Alice answers "name" with "Rhystic Study"
    Then Alice has "Lost Legacy" in her graveyard
