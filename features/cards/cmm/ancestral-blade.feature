Feature: Ancestral Blade

  @proves:ancestral-blade
  Scenario: With two Soldiers, its controller picks the one that gets it
    Given Alice controls "Parallel Lives", 2 "Plains"
    And Alice has "Ancestral Blade" in hand
    When Alice casts "Ancestral Blade"
    And the stack resolves
    Then one "Soldier Token" is 2/2
    And one "Soldier Token" is 1/1
    And Bob was never asked "choose"
