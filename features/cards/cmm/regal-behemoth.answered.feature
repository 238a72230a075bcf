Feature: Regal Behemoth

  @answered @model-labelled @proves:regal-behemoth
  Scenario: After Alice casts Regal Behemoth and Alice casts Pressure Point, Alice has {U}{U} in her mana pool
    Given Alice controls 6 "Forest", 2 "Mountain", "Plains", "Craw Wurm"
    And Alice has "Regal Behemoth", "Pressure Point", "Shock" in hand
    And Bob controls "Watchwolf"
    When Alice casts "Shock" targeting "Craw Wurm"
    And the stack resolves
    And Alice casts "Regal Behemoth"
    And the stack resolves
    Then "Regal Behemoth" has trample
    When Alice casts "Pressure Point" targeting "Watchwolf"
    Then Alice is asked "color"
    When Alice answers "color" with blue
    Then Alice is asked "color"
    When Alice answers "color" with blue
    Then Alice has {U}{U} in her mana pool
    And Alice has priority

  @answered @model-labelled @proves:regal-behemoth
  Scenario: Alice cannot activate Food Token because of cost
    Given Alice controls "Regal Behemoth", "Food Token of Bake into a Pie", "Island"
    And Bob is the monarch
    Then Alice cannot activate "Food Token" because of cost

  @answered @model-labelled @proves:regal-behemoth
  Scenario: After Bob casts Shock targeting Llanowar Elves, Bob has priority
    Given Alice controls "Regal Behemoth"
    And Bob controls "Llanowar Elves", "Mountain"
    And Bob has "Shock" in hand
    And Alice is the monarch
    When Bob casts "Shock" targeting "Llanowar Elves"
    Then Bob has priority
