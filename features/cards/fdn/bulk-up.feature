Feature: Bulk Up

  @proves:bulk-up @cr:701.10c
  Scenario: A negative power is doubled too
    Given Alice controls "Island", 2 "Mountain", "Giant Spider"
    And Alice has "Hydrosurge", "Bulk Up" in hand
    When Alice casts "Hydrosurge" targeting "Giant Spider"
    And the stack resolves
    And Alice casts "Bulk Up" targeting "Giant Spider"
    And the stack resolves
    Then "Giant Spider" is -6/4
