Feature: Urza, Lord High Artificer

  @answered @model-labelled @proves:urza-lord-high-artificer
  Scenario: After Alice casts Urza, Lord High Artificer and Alice activates ability 2 of Urza, Lord High Artificer, Bob's library was not shuffled
    Given Alice controls 8 "Island", "Firdoch Core"
    And Alice has "Urza, Lord High Artificer" in hand
    And Bob controls "Fountain of Youth"
    When Alice casts "Urza, Lord High Artificer"
    And the stack resolves
    Then Alice's "Construct Token" is 2/2
    And Alice controls 1 "Construct Token"
    And Alice can activate ability 2 of "Urza, Lord High Artificer"
    And Alice can tap "Urza, Lord High Artificer" for {U}
    And Bob controls no "Construct Token"
    And Alice's "Construct Token" is a creature
    When Alice activates ability 2 of "Urza, Lord High Artificer"
    Then Alice cannot activate ability 2 of "Firdoch Core" because of cost
    When the stack resolves
    Then Alice has 1 cards in exile
    And Alice's library was shuffled
    And Alice can cast "Filler" in exile without paying its mana cost
    And "Firdoch Core" is tapped
    And Bob's library was not shuffled

  @answered @model-labelled @proves:urza-lord-high-artificer
  Scenario: After Alice activates ability 2 of Urza, Lord High Artificer and Alice taps Urza, Lord High Artificer for {U}, Bob has 0 cards in exile by Bob's upkeep
    Given Alice controls "Urza, Lord High Artificer", "Servo Token of Servo Exhibition", "Obsianus Golem", 5 "Plains"
    When Alice activates ability 2 of "Urza, Lord High Artificer"
    And Alice taps "Urza, Lord High Artificer" for {U}
    Then Alice cannot answer "cost" with "Urza, Lord High Artificer"
    When Alice answers "cost" with "Obsianus Golem"
    Then Bob has no mana in his mana pool
    And Alice has {U} in her mana pool
    When the game advances to Bob's upkeep
    Then Alice has 1 cards in exile
    And Bob has 0 cards in exile

  @answered @model-labelled @proves:urza-lord-high-artificer
  Scenario: After Alice activates ability 2 of Urza, Lord High Artificer, Alice cannot cast Filler in exile without paying its mana cost by Alice's precombat main phase
    Given Alice controls "Urza, Lord High Artificer", 5 "Island"
    When Alice activates ability 2 of "Urza, Lord High Artificer"
    And the game advances to Alice's precombat main phase
    Then Alice cannot cast "Filler" in exile without paying its mana cost

  @answered @model-labelled @proves:urza-lord-high-artificer
  Scenario: After Alice activates ability 2 of Urza, Lord High Artificer and Alice casts Shock, Bob cannot cast Ashcoat Bear in exile without paying its mana cost
    Given Alice controls "Urza, Lord High Artificer", 5 "Island", "Mountain"
    And Alice has "Shock" in hand
    And Alice has 3 "Ashcoat Bear" on top of her library
    When Alice activates ability 2 of "Urza, Lord High Artificer"
    And the stack resolves
    And Alice casts "Shock" targeting "Urza, Lord High Artificer"
    Then Bob cannot cast "Ashcoat Bear" in exile without paying its mana cost
