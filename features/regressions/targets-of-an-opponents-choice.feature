Feature: A target that an opponent picks among their own

  @cr:601.2c
  Scenario: The ability can't be activated while no opponent has one
    Given Alice controls "Magus of the Arena", 3 "Mountain", "Wall of Stone"
    Then Alice cannot activate "Magus of the Arena" because of target

  @cr:601.2c
  Scenario: The spell can't be cast while no opponent has one
    Given Alice controls 5 "Plains", "Wall of Stone"
    And Alice has "Evangelize" in hand
    Then Alice cannot cast "Evangelize" because of target

  @cr:601.2c
  Scenario: One creature of the opponent's is enough
    Given Alice controls "Magus of the Arena", 3 "Mountain"
    And Bob controls "Grizzly Bears"
    When Alice activates "Magus of the Arena" targeting "Magus of the Arena"
    And the stack resolves
    Then Bob has "Grizzly Bears" in graveyard
