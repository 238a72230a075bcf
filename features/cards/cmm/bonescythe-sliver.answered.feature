Feature: Bonescythe Sliver

  @answered @model-labelled @proves:bonescythe-sliver
  Scenario: After Alice casts Nyxborn Courser, Nyxborn Courser does not have double strike
    Given Alice controls "Bonescythe Sliver", "Firdoch Core", 2 "Plains"
    And Alice has "Nyxborn Courser" in hand
    And Bob controls "Sliver Construct"
    Then "Bonescythe Sliver" has double strike
    And "Firdoch Core" does not have double strike
    And "Sliver Construct" does not have double strike
    When Alice casts "Nyxborn Courser"
    And the stack resolves
    Then "Nyxborn Courser" does not have double strike
