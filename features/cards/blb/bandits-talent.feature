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

  @proves:bandits-talent
  Scenario: An opponent who may not discard is offered nothing to discard
    Given Alice controls 2 "Swamp"
    And Alice has "Bandit's Talent" in hand
    And Bob controls "Tamiyo, Collector of Tales"
    And Bob has "Shock", "Terror" in hand
    When Alice casts "Bandit's Talent"
    And the stack resolves
    Then Alice has priority
    And Bob has 2 cards in hand
