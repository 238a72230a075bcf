Feature: Fountainport

  @answered @model-labelled @proves:fountainport
  Scenario: After Alice activates ability 3 of Fountainport and Alice taps Fountainport for {C}, Alice has {C} in her mana pool
    Given Alice controls "Fountainport", 4 "Forest"
    Then Alice cannot activate ability 2 of "Fountainport"
    And Alice can tap "Fountainport" for {C}
    And Alice can activate ability 4 of "Fountainport"
    When Alice activates ability 3 of "Fountainport"
    Then Alice has 19 life
    When the stack resolves
    Then Alice controls 1 "Fish Token"
    And Alice's "Fish Token" is 1/1
    And Alice controls 4 tapped lands
    And Alice's "Fish Token" is blue
    When the game advances to Alice's precombat main phase
    And Alice activates ability 4 of "Fountainport"
    And the stack resolves
    Then Alice controls 1 "Treasure Token"
    And Alice controls 5 tapped lands
    And Bob controls no tokens
    When the game advances to Alice's precombat main phase
    And Alice taps "Fountainport" for {C}
    Then Bob has no mana in his mana pool
    And Alice cannot activate ability 2 of "Fountainport"
    And Alice has {C} in her mana pool

  @answered @model-labelled @proves:fountainport
  Scenario: After Alice activates ability 2 of Fountainport, Bob has 0 cards in hand
    Given Alice controls "Fountainport", 2 "Forest", "Soldier Token of Raise the Alarm"
    Then Alice can activate ability 2 of "Fountainport"
    When Alice activates ability 2 of "Fountainport"
    And the stack resolves
    Then Alice has 1 cards in hand
    And Alice controls 3 tapped lands
    And Bob has 0 cards in hand
