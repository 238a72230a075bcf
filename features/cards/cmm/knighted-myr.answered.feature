Feature: Knighted Myr

  @answered @model-labelled @proves:knighted-myr
  Scenario: After Alice casts Knighted Myr and Alice activates Knighted Myr, Knighted Myr is 3/3
    Given Alice controls 6 "Plains"
    And Alice has "Knighted Myr" in hand
    When Alice casts "Knighted Myr"
    And the stack resolves
    Then Alice can activate "Knighted Myr"
    When Alice activates "Knighted Myr"
    And the stack resolves
    Then "Knighted Myr" has double strike
    And Alice controls 6 tapped lands
    And "Knighted Myr" is 3/3

  @answered @model-labelled @proves:knighted-myr
  Scenario: After Bob casts Battlegrowth and Bob casts Scar, Knighted Myr does not have double strike
    Given Alice controls "Knighted Myr"
    And Bob controls "Forest", "Mountain"
    And Bob has "Battlegrowth", "Scar" in hand
    When Bob casts "Battlegrowth" targeting "Knighted Myr"
    And the game advances to Alice's upkeep
    And Bob casts "Scar" targeting "Knighted Myr"
    And the stack resolves
    Then "Knighted Myr" does not have double strike
