Feature: Angel of Finality

  @answered @model-labelled @proves:angel-of-finality
  Scenario: After Alice casts Angel of Finality, Alice has 1 Scathe Zombies in graveyard
    Given Alice controls 4 "Plains"
    And Alice has "Angel of Finality" in hand
    And Alice has "Scathe Zombies" in graveyard
    And Bob has "Craw Wurm" in graveyard
    When Alice casts "Angel of Finality"
    And the stack resolves
    Then Alice is asked "target"
    When Alice answers "target" with Bob
    Then Bob has 1 "Craw Wurm" in exile
    And "Angel of Finality" has flying
    And Alice has 1 "Scathe Zombies" in graveyard

  @answered @model-labelled @proves:angel-of-finality
  Scenario: After Alice casts Angel of Finality, Bob has 1 Scathe Zombies in graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Plains"
    And Alice has "Angel of Finality" in hand
    And Bob has "Scathe Zombies" in graveyard
    When Alice casts "Angel of Finality"
    And the stack resolves
    And Alice answers "target" with Carol
    Then Bob has 1 "Scathe Zombies" in graveyard

  @answered @model-labelled @proves:angel-of-finality
  Scenario: After Alice casts Angel of Finality, Alice has 1 Grizzly Bears in exile by Alice's precombat main phase
    Given Alice controls 4 "Plains"
    And Alice has "Angel of Finality" in hand
    And Alice has "Grizzly Bears" in graveyard
    When Alice casts "Angel of Finality"
    And the stack resolves
    And Alice answers "target" with Alice
    And the game advances to Alice's precombat main phase
    Then Alice has 1 "Grizzly Bears" in exile
