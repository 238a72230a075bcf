Feature: Squee, Goblin Nabob

  @answered @model-labelled @proves:squee-goblin-nabob
  Scenario: Alice has 1 Squee, Goblin Nabob in hand by Alice's upkeep
    Given Alice has "Squee, Goblin Nabob" in graveyard
    When the game advances to Alice's upkeep
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 1 "Squee, Goblin Nabob" in hand

  @answered @model-labelled @proves:squee-goblin-nabob
  Scenario: Alice is asked may by Alice's precombat main phase
    Given it is Bob's upkeep
    And Alice has "Squee, Goblin Nabob" in graveyard
    When the game advances to Alice's precombat main phase
    Then Alice is asked "may"

  @answered @model-labelled @proves:squee-goblin-nabob
  Scenario: Alice has priority by Alice's precombat main phase
    Given Alice has "Squee, Goblin Nabob" in graveyard
    When the game advances to Alice's precombat main phase
    And Alice answers "may" with no
    Then Alice has priority
