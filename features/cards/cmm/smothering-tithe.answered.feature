Feature: Smothering Tithe

  @answered @model-labelled @proves:smothering-tithe
  Scenario: After Bob casts Reach Through Mists, Bob is asked may
    Given the players are Alice, Bob and Carol
    And Alice controls "Smothering Tithe"
    And Bob controls 2 "Plains", "Island"
    And Bob has "Reach Through Mists" in hand
    And Carol controls 2 "Plains"
    When the game advances to Carol's precombat main phase
    Then Bob is asked "may"
    When Bob answers "may" with no
    Then Carol is asked "may"
    When Carol answers "may" with yes
    Then Alice controls 1 "Treasure Token"
    And Carol controls 2 tapped lands
    And Bob controls no "Treasure Token"
    When Bob casts "Reach Through Mists"
    And the stack resolves
    Then Bob is asked "may"

  @answered @model-labelled @proves:smothering-tithe
  Scenario: Alice controls 2 Treasure Token by Alice's precombat main phase
    Given the players are Alice, Bob and Carol
    And Alice controls "Smothering Tithe"
    When the game advances to Alice's precombat main phase
    Then Alice controls 2 "Treasure Token"

  @answered @model-labelled @proves:smothering-tithe
  Scenario: Alice controls no Treasure Token by Bob's upkeep
    Given it is Alice's upkeep
    And Alice controls "Smothering Tithe"
    When the game advances to Bob's upkeep
    Then Alice controls no "Treasure Token"

  @answered @model-labelled @proves:smothering-tithe
  Scenario: Alice controls 1 Treasure Token by Bob's precombat main phase
    Given Alice controls "Smothering Tithe"
    When the game advances to Bob's precombat main phase
    Then Alice controls 1 "Treasure Token"
