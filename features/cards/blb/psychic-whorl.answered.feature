Feature: Psychic Whorl

  @answered @model-labelled @proves:psychic-whorl
  Scenario: After Alice casts Psychic Whorl targeting Carol, Alice has 1 Scathe Zombies in graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Swamp", "Firdoch Core"
    And Alice has "Psychic Whorl" in hand
    And Alice has "Scathe Zombies", "Grizzly Bears" on top of her library
    And Bob has "Hill Giant" in hand
    And Carol has 2 "Hill Giant", "Savannah Lions" in hand
    Then Alice can cast "Psychic Whorl" targeting Carol
    And Alice cannot cast "Psychic Whorl" targeting Alice
    When Alice casts "Psychic Whorl" targeting Carol
    And the stack resolves
    Then Carol is asked "discard"
    And Carol can answer "discard" with Carol's "Hill Giant" in hand, Carol's "Hill Giant" in hand
    When Carol answers "discard" with Carol's "Hill Giant", "Savannah Lions"
    Then Alice is asked "surveil"
    And Alice can answer "surveil" with "Grizzly Bears" in library
    And Alice cannot answer "surveil" with Alice's "Filler" in library
    When Alice answers "surveil" with "Scathe Zombies", "Grizzly Bears"
    Then Bob has 1 "Hill Giant" in hand
    And Carol has 1 "Hill Giant" in hand
    And Alice has 1 "Scathe Zombies" in graveyard

  @answered @model-labelled @proves:psychic-whorl
  Scenario: After Alice casts Psychic Whorl targeting Bob, Alice has priority
    Given Alice controls 3 "Swamp", "Gutter Skulk"
    And Alice has "Psychic Whorl" in hand
    When Alice casts "Psychic Whorl" targeting Bob
    And the stack resolves
    And Alice answers "surveil" with Alice's "Filler", Alice's "Filler"
    Then Alice has priority

  @answered @model-labelled @proves:psychic-whorl
  Scenario: After Alice casts Psychic Whorl targeting Bob, Alice has priority (2)
    Given Alice controls 3 "Swamp"
    And Alice has "Psychic Whorl" in hand
    And Bob controls "Firdoch Core"
    When Alice casts "Psychic Whorl" targeting Bob
    And the stack resolves
    Then Alice has priority
