Feature: Starlit Soothsayer

  @answered @model-labelled @proves:starlit-soothsayer
  Scenario: After Alice casts Sacred Nectar, Alice is asked surveil by Bob's precombat main phase
    Given Alice controls "Starlit Soothsayer", 2 "Plains", 3 "Mountain"
    And Alice has "Sacred Nectar", "Lava Axe" in hand
    Then "Starlit Soothsayer" has flying
    When Alice casts "Lava Axe" targeting Alice
    And the game advances to Alice's end step
    And the stack resolves
    Then Alice is asked "surveil"
    And Alice cannot answer "surveil" with Alice's "Filler" in library, Alice's "Filler" in library
    When Alice answers "surveil" with Alice's "Filler"
    Then Alice has 2 cards in graveyard
    When the game advances to Alice's precombat main phase
    And Alice casts "Sacred Nectar"
    And the game advances to Bob's precombat main phase
    Then Alice is asked "surveil"

  @answered @model-labelled @proves:starlit-soothsayer
  Scenario: After Bob casts Lightning Helix targeting Alice, Starlit Soothsayer triggered 0 times by Bob's precombat main phase
    Given it is Bob's precombat main phase
    And Alice controls "Starlit Soothsayer"
    And Bob controls "Plains", "Mountain"
    And Bob has "Lightning Helix" in hand
    When Bob casts "Lightning Helix" targeting Alice
    And the game advances to Bob's precombat main phase
    Then Bob has priority
    And "Starlit Soothsayer" triggered 0 times

  @answered @model-labelled @proves:starlit-soothsayer
  Scenario: After Alice casts Lightning Helix targeting Alice, Alice has priority by Alice's end step
    Given Alice controls "Starlit Soothsayer", "Plains", "Mountain"
    And Alice has "Lightning Helix" in hand
    When Alice casts "Lightning Helix" targeting Alice
    And the game advances to Alice's end step
    And the stack resolves
    And Alice answers "surveil" with Alice's "Filler"
    Then Alice has priority

  @answered @model-labelled @proves:starlit-soothsayer
  Scenario: After Bob casts Lightning Helix targeting Bob, Starlit Soothsayer triggered 0 times by Alice's end step
    Given Alice controls "Starlit Soothsayer"
    And Bob controls "Plains", "Mountain"
    And Bob has "Lightning Helix" in hand
    When Bob casts "Lightning Helix" targeting Bob
    And the game advances to Alice's end step
    Then "Starlit Soothsayer" triggered 0 times
