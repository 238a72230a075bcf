Feature: Exsanguinate

  @answered @model-labelled @proves:exsanguinate
  Scenario: After Alice casts Exsanguinate with X=3, Bob has 17 life
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Swamp"
    And Alice has "Exsanguinate" in hand
    When Alice casts "Exsanguinate" with X=3
    And the stack resolves
    Then Alice has 26 life
    And Bob has 17 life

  @answered @model-labelled @proves:exsanguinate
  Scenario: After Alice casts Exsanguinate with X=4, Alice has 22 life
    Given Alice controls 6 "Swamp", 2 "Plains", 5 "Mountain"
    And Alice has "Exsanguinate", "Lightning Helix", "Lava Axe" in hand
    When Alice casts "Lightning Helix" targeting Bob
    And the stack resolves
    And Alice casts "Lava Axe" targeting Alice
    And the stack resolves
    And Alice casts "Exsanguinate" with X=4
    And the stack resolves
    Then Alice has 22 life

  @answered @model-labelled @proves:exsanguinate
  Scenario: After Alice casts Exsanguinate with X=6, Alice has 32 life
    Given Alice controls 6 "Swamp", "Plains", "Mountain", "Boon Reflection"
    And Alice has "Exsanguinate" in hand
    When Alice casts "Exsanguinate" with X=6
    And the stack resolves
    Then Alice has 32 life
