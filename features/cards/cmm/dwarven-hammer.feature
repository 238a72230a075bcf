Feature: Dwarven Hammer

  @proves:dwarven-hammer
  Scenario: With two Dwarves, its controller picks the one that gets it
    Given Alice controls "Parallel Lives", 5 "Mountain"
    And Alice has "Dwarven Hammer" in hand
    When Alice casts "Dwarven Hammer"
    And the stack resolves
    And Alice answers "may" with yes
    Then one "Dwarf Berserker Token" is 5/1
    And one "Dwarf Berserker Token" is 2/1
    And Bob was never asked "choose"
