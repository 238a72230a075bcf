Feature: Arch of Orazca

  @answered @model-labelled @proves:arch-of-orazca
  Scenario: After Alice taps Arch of Orazca for {C} and Alice activates ability 2 of Arch of Orazca, Bob has 1 cards in hand
    Given Alice controls "Arch of Orazca", 5 "Forest"
    And Alice has the city's blessing
    Then Alice can activate ability 2 of "Arch of Orazca"
    And Alice can tap "Arch of Orazca" for {C}
    And "Arch of Orazca" has ascend
    When Alice taps "Arch of Orazca" for {C}
    Then Bob has no mana in his mana pool
    And "Arch of Orazca" is tapped
    And Alice has {C} in her mana pool
    When the game advances to Alice's precombat main phase
    And Alice activates ability 2 of "Arch of Orazca"
    And the stack resolves
    Then Alice has 2 cards in hand
    And Alice controls 6 tapped lands
    And Bob has 1 cards in hand

  @answered @model-labelled @proves:arch-of-orazca
  Scenario: Alice cannot activate ability 2 of Arch of Orazca
    Given Alice controls "Arch of Orazca", 5 "Forest"
    And Bob has the city's blessing
    Then Alice cannot activate ability 2 of "Arch of Orazca"
