Feature: Thryx, the Sudden Storm

  @proves:thryx-the-sudden-storm
  Scenario: A copy of a large spell was not cast, and can be countered
    Given Alice controls "Thryx, the Sudden Storm", 4 "Mountain", 2 "Island"
    And Alice has "Lava Axe", "Twincast" in hand
    And Bob controls 3 "Island"
    And Bob has "Cancel" in hand
    When Alice casts "Lava Axe" targeting Bob
    And Alice casts "Twincast" targeting "Lava Axe"
    And the top of the stack resolves
    And Alice answers "may" with no
    And Bob casts "Cancel" targeting the copy of "Lava Axe"
    And the stack resolves
    Then Bob has 15 life
