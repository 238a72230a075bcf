Feature: Gideon Jura

  @answered @model-labelled @proves:gideon-jura
  Scenario: After Alice activates ability 2 of Gideon Jura and Alice activates ability 1 of Gideon Jura, Gideon Jura has 6 loyalty counters
    Given the players are Alice, Bob and Carol
    And Alice controls "Gideon Jura"
    And Bob controls "Savannah Lions"
    And Carol controls tapped "Craw Wurm"
    Then Alice can activate ability 3 of "Gideon Jura"
    And Alice cannot activate ability 2 of "Gideon Jura" targeting "Savannah Lions"
    When Alice activates ability 2 of "Gideon Jura" targeting "Craw Wurm"
    Then Alice cannot activate ability 3 of "Gideon Jura"
    When the game advances to Alice's precombat main phase
    Then Alice can activate ability 1 of "Gideon Jura" targeting Bob
    And Carol has 1 "Craw Wurm" in graveyard
    And Alice cannot activate ability 1 of "Gideon Jura" targeting Alice
    When Alice activates ability 1 of "Gideon Jura" targeting Bob
    Then "Gideon Jura" has 6 loyalty counters
    And Alice has priority

  @answered @model-labelled @proves:gideon-jura
  Scenario: After Alice activates ability 3 of Gideon Jura and Alice casts Lightning Helix, Gideon Jura is not a creature by Bob's upkeep
    Given Alice controls "Gideon Jura", "Plains", "Mountain"
    And Alice has "Lightning Helix" in hand
    When Alice activates ability 3 of "Gideon Jura"
    And the stack resolves
    Then "Gideon Jura" is a Human
    And "Gideon Jura" is 6/6
    And "Gideon Jura" is a Soldier
    And Alice controls 1 "Gideon Jura"
    When Alice casts "Lightning Helix" targeting "Gideon Jura"
    And the game advances to Bob's upkeep
    Then "Gideon Jura" has 6 loyalty counters
    And "Gideon Jura" is not a creature

  @answered @model-labelled @proves:gideon-jura
  Scenario: After Alice casts Gideon Jura and Bob casts Lava Axe, Gideon Jura has 1 loyalty counters
    Given Alice controls 5 "Plains"
    And Alice has "Gideon Jura" in hand
    And Bob controls 5 "Mountain"
    And Bob has "Lava Axe" in hand
    When Alice casts "Gideon Jura"
    And the stack resolves
    Then Alice cannot activate ability 2 of "Gideon Jura"
    When Alice activates ability 3 of "Gideon Jura"
    And the game advances to Bob's precombat main phase
    And Bob casts "Lava Axe" targeting "Gideon Jura"
    And the stack resolves
    Then "Gideon Jura" has 1 loyalty counters

  @answered @model-labelled @proves:gideon-jura
  Scenario: After Alice activates ability 1 of Gideon Jura targeting Bob, Bob cannot attack with Craw Wurm, Ancient Brontodon, Hill Giant by Bob's beginning of combat
    Given Alice controls "Gideon Jura"
    And Bob controls "Craw Wurm", "Ancient Brontodon", "Hill Giant"
    When Alice activates ability 1 of "Gideon Jura" targeting Bob
    And the game advances to Bob's beginning of combat
    Then Bob cannot attack with "Craw Wurm", "Ancient Brontodon", "Hill Giant"

  @answered @model-labelled @proves:gideon-jura
  Scenario: After Alice activates ability 1 of Gideon Jura targeting Carol, Carol cannot decline to attack by Carol's beginning of combat
    Given the players are Alice, Bob and Carol
    And Alice controls "Gideon Jura"
    And Carol controls "Grizzly Bears"
    When Alice activates ability 1 of "Gideon Jura" targeting Carol
    And the game advances to Carol's beginning of combat
    Then Carol cannot decline to attack

  @answered @model-labelled @proves:gideon-jura
  Scenario: After Alice activates ability 1 of Gideon Jura and Bob attacks Gideon Jura with Craw Wurm, Bob can decline to attack by Bob's beginning of combat
    Given Alice controls "Gideon Jura"
    And Bob controls "Craw Wurm"
    When Alice activates ability 1 of "Gideon Jura" targeting Bob
    And the game advances to Bob's beginning of combat
    And Bob attacks "Gideon Jura" with "Craw Wurm"
    And the game advances to Bob's beginning of combat
    Then Bob can decline to attack
