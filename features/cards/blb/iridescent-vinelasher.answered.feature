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
