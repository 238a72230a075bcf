Feature: Frantic Search

  @answered @model-labelled @proves:frantic-search
  Scenario: After Alice casts Frantic Search, Bob has 3 cards in hand
    Given Alice controls 3 "Island", tapped "Taiga"
    And Alice has "Frantic Search", "Hill Giant", "Ornithopter", "Savannah Lions" in hand
    And Bob has "Seal of Strength", "Grizzly Bears", "Savannah Lions" in hand
    When Alice casts "Frantic Search"
    And the stack resolves
    Then Alice is asked "discard"
    And Alice can answer "discard" with "Hill Giant" in hand, "Ornithopter" in hand
    When Alice answers "discard" with "Ornithopter", Alice's "Savannah Lions"
    Then Alice is asked "choose"
    And Alice can answer "choose" with "Island"
    And Alice can answer "choose" with 3 "Island"
    And Alice cannot answer "choose" with 3 "Island", "Taiga"
    When Alice answers "choose" with Alice's tapped "Island", Alice's tapped "Island", "Taiga"
    Then Alice has 3 cards in hand
    And Alice has 18 cards in library
    And "Taiga" is untapped
    And Bob has 3 cards in hand

  @answered @model-labelled @proves:frantic-search
  Scenario: After Alice casts Frantic Search, Alice has 0 cards in hand
    Given Alice controls 3 "Island"
    And Alice has "Frantic Search" in hand
    And Bob controls tapped "Jace Beleren"
    When Alice casts "Frantic Search"
    And the stack resolves
    Then Alice cannot answer "choose" with "Jace Beleren"
    When Alice answers "choose" with 3 "Island"
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:frantic-search
  Scenario: After Alice casts Frantic Search, Alice is asked choose
    Given it is Bob's precombat main phase
    And Alice controls 3 "Island"
    And Alice has "Frantic Search", "Savannah Lions", "Grizzly Bears" in hand
    When Alice casts "Frantic Search"
    And the stack resolves
    And Alice answers "discard" with "Savannah Lions", "Grizzly Bears"
    Then Alice is asked "choose"
