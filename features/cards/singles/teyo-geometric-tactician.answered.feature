Feature: Teyo, Geometric Tactician

  @answered @model-labelled @proves:teyo-geometric-tactician
  Scenario: After Alice casts Teyo, Geometric Tactician and Alice activates ability 1 of Teyo, Geometric Tactician, Bob has 1 cards in hand
    Given Alice controls 3 "Plains"
    And Alice has "Teyo, Geometric Tactician" in hand
    When Alice casts "Teyo, Geometric Tactician"
    And the stack resolves
    Then Alice controls 1 "Wall Token"
    And Alice's "Wall Token" is 0/4
    And Alice's "Wall Token" is white
    And Alice can activate ability 2 of "Teyo, Geometric Tactician"
    And Bob controls no "Wall Token"
    And Alice's "Wall Token" has defender
    And Alice's "Wall Token" has flying
    And Alice cannot activate ability 1 of "Teyo, Geometric Tactician" targeting Alice
    And Alice can activate ability 1 of "Teyo, Geometric Tactician" targeting Bob
    When Alice activates ability 1 of "Teyo, Geometric Tactician" targeting Bob
    Then Alice cannot activate ability 2 of "Teyo, Geometric Tactician"
    When the stack resolves
    Then "Teyo, Geometric Tactician" has 4 loyalty counters
    And Alice has 1 cards in hand
    And Bob has 1 cards in hand

  @answered @model-labelled @proves:teyo-geometric-tactician
  Scenario: After Alice activates ability 2 of Teyo, Geometric Tactician and Alice activates ability 1 of Teyo, Geometric Tactician, Alice can attack Bob with Scathe Zombies
    Given the players are Alice, Bob and Carol
    And Alice controls "Teyo, Geometric Tactician", "Scathe Zombies"
    When Alice activates ability 2 of "Teyo, Geometric Tactician"
    And the stack resolves
    Then Alice is asked "mode"
    When Alice answers "mode" with 2
    Then Alice can attack Carol with "Scathe Zombies"
    And Alice cannot attack Bob with "Scathe Zombies"
    And "Teyo, Geometric Tactician" has 1 loyalty counters
    When the game advances to Alice's precombat main phase
    Then Alice can activate ability 1 of "Teyo, Geometric Tactician"
    When Alice activates ability 1 of "Teyo, Geometric Tactician" targeting Carol
    And the stack resolves
    Then Bob has 1 cards in hand
    And Alice can attack Bob with "Scathe Zombies"

  @answered @model-labelled @proves:teyo-geometric-tactician
  Scenario: After Alice casts Teyo, Geometric Tactician and Alice activates ability 2 of Teyo, Geometric Tactician, Bob cannot attack Alice with Savannah Lions by Bob's beginning of combat
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Plains"
    And Alice has "Teyo, Geometric Tactician" in hand
    And Bob controls "Savannah Lions", "Craw Wurm"
    When Alice casts "Teyo, Geometric Tactician"
    And the stack resolves
    And Alice activates ability 2 of "Teyo, Geometric Tactician"
    And the stack resolves
    And Alice answers "mode" with 1
    And the game advances to Bob's beginning of combat
    Then Bob cannot attack "Teyo, Geometric Tactician" with "Savannah Lions"
    And Bob can attack Carol with "Savannah Lions", "Craw Wurm"
    And Bob cannot attack Alice with "Savannah Lions"

  @answered @model-labelled @proves:teyo-geometric-tactician
  Scenario: After Alice casts Teyo, Geometric Tactician and Alice activates ability 2 of Teyo, Geometric Tactician, Carol cannot attack Bob with Merfolk of the Pearl Trident by Carol's beginning of combat
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Plains"
    And Alice has "Teyo, Geometric Tactician" in hand
    And Carol controls "Merfolk of the Pearl Trident"
    When Alice casts "Teyo, Geometric Tactician"
    And the stack resolves
    And Alice activates ability 2 of "Teyo, Geometric Tactician"
    And the stack resolves
    And Alice answers "mode" with 1
    And the game advances to Carol's beginning of combat
    Then Carol cannot attack Bob with "Merfolk of the Pearl Trident"

  @answered @model-labelled @proves:teyo-geometric-tactician
  Scenario: After Alice casts Teyo, Geometric Tactician and Alice activates ability 2 of Teyo, Geometric Tactician, Alice has priority
    Given Alice controls 3 "Plains"
    And Alice has "Teyo, Geometric Tactician" in hand
    When Alice casts "Teyo, Geometric Tactician"
    And the stack resolves
    And Alice activates ability 2 of "Teyo, Geometric Tactician"
    And the stack resolves
    And Alice answers "mode" with 2
    Then Alice has priority

  @answered @model-labelled @proves:teyo-geometric-tactician
  Scenario: After Alice activates ability 2 of Teyo, Geometric Tactician, Bob can attack Teyo, Geometric Tactician with Air Elemental by Bob's precombat main phase
    Given the players are Alice, Bob and Carol
    And Alice controls "Teyo, Geometric Tactician"
    And Bob controls "Air Elemental"
    When Alice activates ability 2 of "Teyo, Geometric Tactician"
    And the stack resolves
    And Alice answers "mode" with 2
    And the game advances to Bob's precombat main phase
    Then Bob can attack "Teyo, Geometric Tactician" with "Air Elemental"
