Feature: Battle for Bretagard

  @answered @model-labelled @proves:battle-for-bretagard
  Scenario: After Alice casts Battle for Bretagard, Alice controls 3 Clue Token by Alice's precombat main phase
    Given Alice controls 2 "Plains", "Forest", 2 "Clue Token of Thraben Inspector"
    And Alice has "Battle for Bretagard" in hand
    When Alice casts "Battle for Bretagard"
    And the stack resolves
    Then Alice controls 1 "Human Warrior Token"
    And Alice's "Human Warrior Token" is 1/1
    And Alice's "Human Warrior Token" is white
    And Bob controls no "Human Warrior Token"
    When the game advances to Alice's precombat main phase
    Then "Battle for Bretagard" triggered 2 times
    When the game advances to Alice's precombat main phase
    Then Alice controls 1 "Elf Warrior Token"
    When the stack resolves
    Then Alice is asked "choose"
    And Alice can answer "choose" with "Clue Token", Alice's "Elf Warrior Token"
    And Alice cannot answer "choose" with "Clue Token", "Clue Token"
    And Alice cannot answer "choose" with "Plains"
    When Alice answers "choose" with "Clue Token", Alice's "Elf Warrior Token"
    Then Bob controls no "Elf Warrior Token"
    And Alice's "Elf Warrior Token" is 1/1
    And Alice's "Elf Warrior Token" is green
    And Alice controls 3 "Clue Token"

  @answered @model-labelled @proves:battle-for-bretagard
  Scenario: After Alice casts Battle for Bretagard, Alice cannot answer choose with Scathe Zombies by Alice's precombat main phase
    Given Alice controls 2 "Plains", "Forest", "Scathe Zombies"
    And Alice has "Battle for Bretagard" in hand
    And Bob controls "Servo Token of Servo Exhibition"
    When Alice casts "Battle for Bretagard"
    And the game advances to Alice's precombat main phase
    And the game advances to Alice's precombat main phase
    And the stack resolves
    Then Alice cannot answer "choose" with "Servo Token"
    And Alice cannot answer "choose" with "Scathe Zombies"

  @answered @model-labelled @proves:battle-for-bretagard
  Scenario: After Alice casts Battle for Bretagard, Alice cannot answer choose with Firdoch Core by Alice's precombat main phase
    Given Alice controls 2 "Plains", "Firdoch Core"
    And Alice has "Battle for Bretagard" in hand
    When Alice casts "Battle for Bretagard"
    And the game advances to Alice's precombat main phase
    And the game advances to Alice's precombat main phase
    And the stack resolves
    Then Alice cannot answer "choose" with "Firdoch Core"

  @answered @model-labelled @proves:battle-for-bretagard
  Scenario: After Alice casts Battle for Bretagard, Alice has priority by Alice's precombat main phase
    Given Alice controls 2 "Plains", "Forest"
    And Alice has "Battle for Bretagard" in hand
    When Alice casts "Battle for Bretagard"
    And the stack resolves
    Then Alice has priority
    When the game advances to Alice's precombat main phase
    Then Alice has priority

  @answered @model-labelled @proves:battle-for-bretagard
  Scenario: After Alice casts Battle for Bretagard, Alice has priority by Alice's precombat main phase (2)
    Given Alice controls 2 "Plains", "Forest", "Servo Token of Servo Exhibition"
    And Alice has "Battle for Bretagard" in hand
    When Alice casts "Battle for Bretagard"
    And the game advances to Alice's precombat main phase
    And the game advances to Alice's precombat main phase
    And the stack resolves
    And Alice answers "choose" with "Servo Token", Alice's "Human Warrior Token", Alice's "Elf Warrior Token"
    Then Alice has priority
