Feature: Ruins of Oran-Rief

  @proves:ruins-of-oran-rief
  Scenario: A new colorless creature gets one counter
    Given Alice controls "Ruins of Oran-Rief"
    And Alice has "Ornithopter" in hand
    When Alice casts "Ornithopter"
    And the stack resolves
    And Alice activates ability 2 of "Ruins of Oran-Rief" targeting "Ornithopter"
    And the stack resolves
    Then "Ornithopter" is 1/3
