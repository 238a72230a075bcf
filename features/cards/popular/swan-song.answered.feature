Feature: Swan Song

  @answered @model-labelled @proves:swan-song
  Scenario: After Alice casts Swan Song targeting Nyxborn Courser on the stack, Bob's Bird Token has flying
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice controls "Island"
    And Alice has "Swan Song" in hand
    And Bob controls 3 "Plains"
    And Bob has "Nyxborn Courser" in hand
    When Bob casts "Nyxborn Courser"
    Then Alice can cast "Swan Song" targeting "Nyxborn Courser" on the stack
    When Alice casts "Swan Song" targeting "Nyxborn Courser" on the stack
    And the stack resolves
    Then Bob controls 1 "Bird Token"
    And Bob's "Bird Token" is 2/2
    And Carol controls no "Bird Token"
    And Bob's "Bird Token" is blue
    And Bob has 1 "Nyxborn Courser" in graveyard
    And Bob's "Bird Token" has flying

  @answered @model-labelled @proves:swan-song
  Scenario: After Alice casts Ornithopter, Alice cannot cast Swan Song
    Given Alice controls "Island"
    And Alice has "Swan Song", "Ornithopter" in hand
    And Bob controls 4 "Plains"
    And Bob has "Angel's Mercy" in hand
    When Bob casts "Angel's Mercy"
    Then Alice can cast "Swan Song"
    When the game advances to Alice's precombat main phase
    And Alice casts "Ornithopter"
    Then Alice cannot cast "Swan Song"

  @answered @model-labelled @proves:swan-song
  Scenario: After Alice casts Swan Song targeting Shock on the stack, Carol controls 1 Bird Token
    Given the players are Alice, Bob and Carol
    And Alice controls "Island"
    And Alice has "Swan Song" in hand
    And Carol controls 4 "Plains", "Mountain"
    And Carol has "Angel's Mercy", "Shock" in hand
    When Carol casts "Angel's Mercy"
    And Carol casts "Shock" targeting Carol
    And Alice casts "Swan Song" targeting "Shock" on the stack
    And the stack resolves
    Then Carol has 27 life
    And Carol controls 1 "Bird Token"

  @answered @model-labelled @proves:swan-song
  Scenario: After Alice casts Lava Spike targeting Alice, Alice can cast Swan Song
    Given Alice controls "Island", "Mountain"
    And Alice has "Swan Song", "Lava Spike" in hand
    When Alice casts "Lava Spike" targeting Alice
    Then Alice can cast "Swan Song"

  @answered @model-labelled @proves:swan-song
  Scenario: After Alice casts Swan Song targeting Shock on the stack, Bob controls 1 Bird Token
    Given Alice controls "Island"
    And Alice has "Swan Song" in hand
    And Alice has "Shock" in graveyard
    And Bob controls "Air Elemental", 3 "Swamp", "Island"
    And Bob has "Memory Plunder" in hand
    When Bob casts "Memory Plunder" targeting "Shock" in graveyard
    And the top of the stack resolves
    And Bob answers "may" with yes
    And Bob answers "target" with "Air Elemental"
    And Alice casts "Swan Song" targeting "Shock" on the stack
    And the stack resolves
    Then Bob controls 1 "Bird Token"
