Feature: Sea Gate Wreckage

  @answered @model-labelled @proves:sea-gate-wreckage
  Scenario: After Alice activates ability 2 of Sea Gate Wreckage, Alice cannot activate ability 2 of Sea Gate Wreckage by Alice's precombat main phase
    Given Alice controls "Sea Gate Wreckage", 3 "Wastes"
    And Bob has "Grizzly Bears" in hand
    Then Alice can activate ability 2 of "Sea Gate Wreckage"
    And Alice can tap "Sea Gate Wreckage" for {C}
    When Alice activates ability 2 of "Sea Gate Wreckage"
    Then Alice cannot tap "Sea Gate Wreckage" for {C}
    When the stack resolves
    Then Alice has 1 cards in hand
    And Alice controls 4 tapped lands
    And Bob has 1 cards in hand
    When the game advances to Alice's precombat main phase
    Then Alice cannot activate ability 2 of "Sea Gate Wreckage"

  @answered @model-labelled @proves:sea-gate-wreckage
  Scenario: After Alice taps Sea Gate Wreckage for {C}, Alice has {C} in her mana pool
    Given Alice controls "Sea Gate Wreckage"
    When Alice taps "Sea Gate Wreckage" for {C}
    Then Bob has no mana in his mana pool
    And Alice has {C} in her mana pool
