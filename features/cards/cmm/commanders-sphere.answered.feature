Feature: Commander's Sphere

  @answered @model-labelled @proves:commanders-sphere
  Scenario: After Alice taps Commander's Sphere for {G} and Alice activates ability 2 of Commander's Sphere, Bob has 0 cards in hand
    Given it is a Commander game
    And Alice controls "Commander's Sphere", "Jasmine Boreal"
    And "Jasmine Boreal" is Alice's commander
    Then Alice can activate ability 2 of "Commander's Sphere"
    And Alice cannot tap "Commander's Sphere" for {U}
    And Alice can tap "Commander's Sphere" for {W}
    When Alice taps "Commander's Sphere" for {G}
    Then Alice has {G} in her mana pool
    And "Commander's Sphere" is tapped
    When Alice activates ability 2 of "Commander's Sphere"
    Then Alice has 1 "Commander's Sphere" in graveyard
    When the stack resolves
    Then Alice has 1 cards in hand
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:commanders-sphere
  Scenario: After Alice taps Commander's Sphere for {W}, Bob has no mana in his mana pool
    Given it is a Commander game
    And Alice controls "Commander's Sphere", "Isamaru, Hound of Konda"
    And "Isamaru, Hound of Konda" is Alice's commander
    When Alice taps "Commander's Sphere" for {W}
    Then Bob has no mana in his mana pool
