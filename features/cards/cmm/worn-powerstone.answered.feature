Feature: Worn Powerstone

  @answered @model-labelled @proves:worn-powerstone
  Scenario: After Alice casts Worn Powerstone and Alice taps Worn Powerstone for {C}{C}, Alice has {C}{C} in her mana pool
    Given Alice controls 3 "Forest"
    And Alice has "Worn Powerstone" in hand
    When Alice casts "Worn Powerstone"
    And the stack resolves
    Then Alice cannot tap "Worn Powerstone" for {C}{C}
    When the game advances to Alice's precombat main phase
    Then Alice can tap "Worn Powerstone" for {C}{C}
    When Alice taps "Worn Powerstone" for {C}{C}
    Then Bob has no mana in his mana pool
    And Alice has {C}{C} in her mana pool

  @answered @model-labelled @proves:worn-powerstone
  Scenario: After Alice casts Worn Powerstone, Worn Powerstone is tapped
    Given Alice controls 3 "Forest"
    And Alice has "Worn Powerstone" in hand
    When Alice casts "Worn Powerstone"
    And the top of the stack resolves
    Then "Worn Powerstone" is tapped
