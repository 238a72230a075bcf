Feature: Bandit's Talent

  @proves:bandits-talent
  Scenario: An opponent who draws in response loses no life
    Given it is Alice's end step
    And Alice controls "Bandit's Talent"
    And "Bandit's Talent" is level 2
    And Bob controls 4 "Island"
    And Bob has "Inspiration" in hand
    When the game advances to Bob's upkeep
    And Bob casts "Inspiration" targeting Bob
    And the stack resolves
    Then "Bandit's Talent" triggered 1 time
    And Bob has 20 life
