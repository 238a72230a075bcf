Feature: Subira, Tulzidi Caravanner

  @proves:subira-tulzidi-caravanner
  Scenario: Combat damage that is turned on her controller draws a card too
    Given Alice controls "Subira, Tulzidi Caravanner", "Grizzly Bears", 3 "Plains", 2 "Mountain"
    And Alice has "Sivvi's Valor" in hand
    And Bob controls "Wall of Stone"
    When Alice casts "Sivvi's Valor" targeting "Wall of Stone"
    And the stack resolves
    And Alice activates ability 2 of "Subira, Tulzidi Caravanner"
    And the stack resolves
    And Alice attacks with "Grizzly Bears"
    And Bob blocks "Grizzly Bears" with "Wall of Stone"
    And combat ends
    Then Alice has 18 life
    And Alice has 1 card in hand
