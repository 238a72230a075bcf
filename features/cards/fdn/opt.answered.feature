Feature: Opt

  @answered @model-labelled @proves:opt
  Scenario: After Alice casts Opt, Bob has 0 cards in hand
    Given Alice controls "Island"
    And Alice has "Opt" in hand
    And Alice has "Seal of Removal" on top of her library
    When Alice casts "Opt"
    And the stack resolves
    Then Alice is asked "scry"
    And Alice cannot answer "scry" with Alice's "Filler" in library
    When Alice answers "scry" with "Seal of Removal"
    Then Alice has 1 cards in hand
    And Alice has no "Seal of Removal" in hand
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:opt
  Scenario: After Alice casts Opt, Alice is asked scry
    Given it is Bob's precombat main phase
    And Alice controls "Island"
    And Alice has "Opt" in hand
    When Alice casts "Opt"
    And the stack resolves
    Then Alice is asked "scry"
