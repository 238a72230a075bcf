Feature: Queen Marchesa

  @answered @model-labelled @proves:queen-marchesa
  Scenario: Alice's Assassin Token has haste by Alice's upkeep
    Given Alice controls "Queen Marchesa"
    And Bob is the monarch
    Then "Queen Marchesa" has deathtouch
    And "Queen Marchesa" has haste
    When the game advances to Alice's upkeep
    Then Alice controls no "Assassin Token"
    When the stack resolves
    Then Alice controls 1 "Assassin Token"
    And Alice's "Assassin Token" is 1/1
    And Alice's "Assassin Token" is black
    And Bob controls no "Assassin Token"
    And Alice's "Assassin Token" has deathtouch
    And Alice's "Assassin Token" has haste

  @answered @model-labelled @proves:queen-marchesa
  Scenario: After Alice casts Queen Marchesa, Alice is the monarch
    Given Alice controls 2 "Plains", "Swamp", "Mountain"
    And Alice has "Queen Marchesa" in hand
    When Alice casts "Queen Marchesa"
    And the stack resolves
    Then Alice is the monarch

  @answered @model-labelled @proves:queen-marchesa
  Scenario: Alice controls no Assassin Token by Alice's upkeep
    Given Alice controls "Queen Marchesa"
    When the game advances to Alice's upkeep
    Then "Queen Marchesa" triggered 0 times
    When the game advances to Alice's upkeep
    Then Alice controls no "Assassin Token"

  @answered @model-labelled @proves:queen-marchesa
  Scenario: Alice controls 1 Assassin Token by Alice's upkeep
    Given the players are Alice, Bob and Carol
    And Alice controls "Queen Marchesa"
    And Bob is the monarch
    When the game advances to Alice's upkeep
    And the stack resolves
    Then Alice controls 1 "Assassin Token"

  @answered @model-labelled @proves:queen-marchesa
  Scenario: Alice controls no Assassin Token by Alice's upkeep (2)
    Given Alice controls "Queen Marchesa"
    And Alice is the monarch
    When the game advances to Alice's upkeep
    And the game advances to Alice's upkeep
    Then Alice controls no "Assassin Token"
