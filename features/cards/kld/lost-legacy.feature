Feature: Lost Legacy

  @proves:lost-legacy
  Scenario: It exiles the named cards from three zones, and replaces only those from the hand
    Given Alice controls 3 "Swamp"
    And Alice has "Lost Legacy" in hand
    And Alice has "Grizzly Bears" in hand
    And Alice has "Grizzly Bears" in graveyard
    And Alice has "Grizzly Bears" on top of her library
    And Bob has "Grizzly Bears" as "held", "Grizzly Bears" as "also held", "Lightning Bolt" in hand
    And Bob has "Grizzly Bears" as "buried" in graveyard
    And Bob has "Grizzly Bears" as "next" on top of his library
    And Bob controls "Grizzly Bears"
    When Alice casts "Lost Legacy" targeting Bob
    And the stack resolves
    And Alice answers "name" with "Grizzly Bears"
    Then Alice is asked "search" with options "held", "also held", "buried", "next"
    When Alice answers "search" with "held", "also held", "buried", "next"
    Then Bob has 4 "Grizzly Bears" in exile
    And Bob has "Lightning Bolt", 2 "Filler" in hand
    And Bob controls "Grizzly Bears"
    And Alice has 1 card in hand
    And Bob's library was shuffled
    And Alice's library was not shuffled

  @proves:lost-legacy
  Scenario: The name can't be an artifact's or a land's
    Given Alice controls 3 "Swamp"
    And Alice has "Lost Legacy" in hand
    When Alice casts "Lost Legacy" targeting Bob
    And the stack resolves
    Then Alice cannot answer "name" with "Ornithopter"
    And Alice cannot answer "name" with "Forest"
    And Alice can answer "name" with "Lightning Bolt"

  @proves:lost-legacy
  Scenario: Any of the cards may be left, even in the graveyard
    Given Alice controls 3 "Swamp"
    And Alice has "Lost Legacy" in hand
    And Bob has "Grizzly Bears" in hand
    And Bob has "Grizzly Bears" in graveyard
    When Alice casts "Lost Legacy" targeting Bob
    And the stack resolves
    And Alice answers "name" with "Grizzly Bears"
    And Alice answers "search" with nothing
    Then Bob has 1 card in hand
    And Bob has "Grizzly Bears" in graveyard
    And Bob has 0 cards in exile

  @proves:lost-legacy
  Scenario: Its caster can aim it at herself
    Given Alice controls 3 "Swamp"
    And Alice has "Lost Legacy" in hand
    And Alice has "Grizzly Bears" in hand
    When Alice casts "Lost Legacy" targeting Alice
    And the stack resolves
    And Alice answers "name" with "Grizzly Bears"
    And Alice answers "search" with "Grizzly Bears"
    Then Alice has "Grizzly Bears" in exile
    And Alice has 1 "Filler" in hand

  @proves:lost-legacy @cr:709.4a
  Scenario: Naming one half finds a split card
    Given Alice controls 3 "Swamp"
    And Alice has "Lost Legacy" in hand
    And Bob has "Fire // Ice" in hand
    When Alice casts "Lost Legacy" targeting Bob
    And the stack resolves
    And Alice answers "name" with "Ice"
    And Alice answers "search" with "Fire // Ice"
    Then Bob has "Fire // Ice" in exile
    And Bob has 1 "Filler" in hand

  @proves:lost-legacy
  Scenario: The cards are still in exile in the next turn
    Given Alice controls 3 "Swamp"
    And Alice has "Lost Legacy" in hand
    And Bob has "Grizzly Bears" in graveyard
    When Alice casts "Lost Legacy" targeting Bob
    And the turn ends
    And Alice answers "name" with "Grizzly Bears"
    And Alice answers "search" with "Grizzly Bears"
    Then it is Bob's upkeep
    And Bob has "Grizzly Bears" in exile
