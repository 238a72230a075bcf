Feature: Midnight Snack

  @answered @model-labelled @proves:midnight-snack
  Scenario: After Alice attacks with Craw Wurm, Bob controls no Food Token by Alice's end step
    Given Alice controls "Midnight Snack", 2 "Swamp", "Craw Wurm", "Forest"
    And Alice has "Giant Growth" in hand
    And Bob controls "Walking Corpse"
    Then Alice can activate "Midnight Snack"
    When Alice casts "Giant Growth" targeting "Walking Corpse"
    Then Alice cannot activate "Midnight Snack" because of cost
    When the game advances to Bob's end of combat
    And the game advances to Alice's beginning of combat
    And Alice attacks with "Craw Wurm"
    And the game advances to Alice's end step
    And the stack resolves
    Then Alice controls 1 "Food Token"
    And Bob controls no "Food Token"

  @answered @model-labelled @proves:midnight-snack
  Scenario: After Alice casts Midnight Snack and Alice activates Midnight Snack, Bob has 20 life
    Given the players are Alice, Bob and Carol
    And Alice controls 8 "Swamp", 2 "Plains"
    And Alice has "Midnight Snack", "Angel's Mercy" in hand
    When Alice casts "Midnight Snack"
    And Alice casts "Angel's Mercy"
    And the stack resolves
    Then Alice can activate "Midnight Snack" targeting Carol
    And Alice cannot activate "Midnight Snack" targeting Alice
    When Alice activates "Midnight Snack" targeting Carol
    Then Alice has 1 "Midnight Snack" in graveyard
    When the stack resolves
    Then Carol has 13 life
    And Bob has 20 life

  @answered @model-labelled @proves:midnight-snack
  Scenario: After Alice activates Midnight Snack targeting Bob, Bob has 24 life
    Given it is Bob's precombat main phase
    And Alice controls "Midnight Snack", 3 "Swamp"
    And Bob controls 2 "Plains"
    And Bob has "Sacred Nectar" in hand
    When Bob casts "Sacred Nectar"
    And the stack resolves
    And Alice activates "Midnight Snack" targeting Bob
    And the stack resolves
    Then Bob has 24 life

  @answered @model-labelled @proves:midnight-snack
  Scenario: After Alice casts Midnight Snack, Midnight Snack triggered 0 times by Alice's upkeep
    Given Alice controls 3 "Swamp"
    And Alice has "Midnight Snack" in hand
    When Alice casts "Midnight Snack"
    And the game advances to Alice's upkeep
    Then "Midnight Snack" triggered 0 times
