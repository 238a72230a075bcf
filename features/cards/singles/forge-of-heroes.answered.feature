Feature: Forge of Heroes

  @answered @model-labelled @proves:forge-of-heroes
  Scenario: After Alice plays Forge of Heroes and Alice taps Forge of Heroes for {C}, Alice has {C} in her mana pool
    Given it is a Commander game
    And Alice has "Forge of Heroes" in hand
    And Bob controls "Jasmine Boreal"
    And "Jasmine Boreal" is Bob's commander
    When Alice plays "Forge of Heroes"
    Then Alice can tap "Forge of Heroes" for {C}
    And Alice cannot activate ability 2 of "Forge of Heroes"
    When Alice taps "Forge of Heroes" for {C}
    Then Bob has no mana in his mana pool
    And "Forge of Heroes" is tapped
    And Alice has {C} in her mana pool

  @answered @model-labelled @proves:forge-of-heroes
  Scenario: After Alice taps Forge of Heroes for {C} and Alice casts Isamaru, Hound of Konda in the command zone, Alice cannot activate ability 2 of Forge of Heroes
    Given it is a Commander game
    And Alice controls "Forge of Heroes", "Plains"
    And Alice has "Isamaru, Hound of Konda" in the command zone
    When Alice taps "Forge of Heroes" for {C}
    And Alice casts "Isamaru, Hound of Konda" in the command zone
    And the stack resolves
    Then Alice cannot activate ability 2 of "Forge of Heroes"
