Feature: Tyrite Sanctum

  @answered @model-labelled @proves:tyrite-sanctum
  Scenario: After Alice taps Tyrite Sanctum for {C} and Alice activates ability 3 of Tyrite Sanctum, Alice controls 4 tapped lands
    Given Alice controls "Tyrite Sanctum", 4 "Forest", "Isamaru, Hound of Konda"
    And Bob controls "Isamaru, Hound of Konda"
    Then Alice can tap "Tyrite Sanctum" for {C}
    And Alice can activate ability 2 of "Tyrite Sanctum"
    When Alice taps "Tyrite Sanctum" for {C}
    Then Bob has no mana in his mana pool
    And "Tyrite Sanctum" is tapped
    And Alice has {C} in her mana pool
    When the game advances to Alice's precombat main phase
    And Alice activates ability 2 of "Tyrite Sanctum" targeting Alice's "Isamaru, Hound of Konda"
    And the stack resolves
    Then Alice's "Isamaru, Hound of Konda" is 3/3
    And Alice controls 3 tapped lands
    And Bob's "Isamaru, Hound of Konda" is 2/2
    When the game advances to Alice's precombat main phase
    Then Alice can activate ability 3 of "Tyrite Sanctum"
    And Alice cannot activate ability 3 of "Tyrite Sanctum" targeting Bob's "Isamaru, Hound of Konda"
    When Alice activates ability 3 of "Tyrite Sanctum" targeting Alice's "Isamaru, Hound of Konda"
    Then Alice has 1 "Tyrite Sanctum" in graveyard
    When the stack resolves
    Then Alice's "Isamaru, Hound of Konda" has 1 indestructible counters
    And Alice controls 4 tapped lands

  @answered @model-labelled @proves:tyrite-sanctum
  Scenario: Alice cannot activate ability 2 of Tyrite Sanctum
    Given Alice controls "Tyrite Sanctum", 2 "Forest", "Jace Beleren", "Hill Giant"
    Then Alice cannot activate ability 2 of "Tyrite Sanctum"
