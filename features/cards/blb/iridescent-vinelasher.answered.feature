Feature: Iridescent Vinelasher

  @answered @model-labelled @proves:iridescent-vinelasher
  Scenario: After Bob plays Island, Iridescent Vinelasher triggered 0 times
    Given it is Bob's precombat main phase
    And Alice controls "Iridescent Vinelasher"
    And Bob has "Island" in hand
    When Bob plays "Island"
    Then "Iridescent Vinelasher" triggered 0 times

  @answered @model-labelled @proves:iridescent-vinelasher
  Scenario: After Alice casts Iridescent Vinelasher using offspring, Alice controls 3 tapped lands
    Given Alice controls 3 "Swamp"
    And Alice has "Iridescent Vinelasher" in hand
    Then Alice can cast "Iridescent Vinelasher" using offspring
    When Alice casts "Iridescent Vinelasher" using offspring
    And the stack resolves
    Then Alice controls 3 tapped lands

  @answered @model-labelled @proves:iridescent-vinelasher
  Scenario: After Alice casts Iridescent Vinelasher and Alice plays Wastes, Bob has 20 life
    Given the players are Alice, Bob and Carol
    And Alice controls "Swamp"
    And Alice has "Iridescent Vinelasher", "Wastes" in hand
    When Alice casts "Iridescent Vinelasher"
    And the stack resolves
    And Alice plays "Wastes"
    Then Alice is asked "target"
    And Alice cannot answer "target" with Alice
    When Alice answers "target" with Carol
    And the stack resolves
    Then Carol has 19 life
    And Bob has 20 life

  @answered @model-labelled @proves:iridescent-vinelasher
  Scenario: After Alice plays Island, Alice has 21 life
    Given Alice controls "Iridescent Vinelasher", "Lifelink"
    And Alice has "Island" in hand
    And "Lifelink" is attached to "Iridescent Vinelasher"
    When Alice plays "Island"
    And the stack resolves
    Then Alice has 21 life
