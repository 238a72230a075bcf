Feature: Conduct Electricity

  @proves:conduct-electricity
  Scenario: The token is dealt two
    Given Alice controls 5 "Mountain"
    And Alice has "Conduct Electricity" in hand
    And Bob controls "Wall of Stone", "Elephant Token of Generous Gift"
    When Alice casts "Conduct Electricity" targeting "Wall of Stone" then "Elephant Token"
    And the stack resolves
    Then Bob controls "Elephant Token"
    And "Elephant Token" has 2 damage
