Feature: Battle-Rattle Shaman

  @answered @model-labelled @proves:battle-rattle-shaman
  Scenario: Bob can decline to attack by Bob's upkeep
    Given Alice controls "Battle-Rattle Shaman", "Savannah Lions"
    When the game advances to Alice's beginning of combat
    Then Alice is asked "target"
    When Alice answers "target" with "Savannah Lions"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then "Savannah Lions" is 4/1
    And Alice controls 1 "Savannah Lions"
    When the game advances to Bob's upkeep
    Then "Savannah Lions" is 2/1
    And Bob can decline to attack

  @answered @model-labelled @proves:battle-rattle-shaman
  Scenario: Alice cannot answer target with Island by Alice's beginning of combat
    Given Alice controls "Battle-Rattle Shaman"
    And Bob controls "Island", "Hill Giant"
    When the game advances to Alice's beginning of combat
    Then Alice cannot answer "target" with "Island"

  @answered @model-labelled @proves:battle-rattle-shaman
  Scenario: Bob has priority by Bob's beginning of combat
    Given Alice controls "Battle-Rattle Shaman"
    And Bob controls "Grizzly Bears"
    When the game advances to Bob's beginning of combat
    And Alice answers "target" with "Grizzly Bears"
    And Alice answers "may" with no
    Then Bob has priority
