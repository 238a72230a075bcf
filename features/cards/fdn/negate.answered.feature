Feature: Negate

  @answered @model-labelled @proves:negate
  Scenario: After Alice casts Negate targeting Sacred Nectar on the stack, Bob has 20 life
    Given it is Bob's precombat main phase
    And Alice controls 2 "Island"
    And Alice has "Negate" in hand
    And Bob controls 5 "Plains"
    And Bob has "Nyxborn Courser", "Sacred Nectar" in hand
    When Bob casts "Nyxborn Courser"
    Then Alice cannot cast "Negate"
    When the stack resolves
    And Bob casts "Sacred Nectar"
    And Alice casts "Negate" targeting "Sacred Nectar" on the stack
    And the stack resolves
    Then Bob has 20 life
