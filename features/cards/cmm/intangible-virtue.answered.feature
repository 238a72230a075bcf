Feature: Intangible Virtue

  @answered @model-labelled @proves:intangible-virtue
  Scenario: Zombie Token has vigilance
    Given Alice controls "Intangible Virtue", "Zombie Token of Moan of the Unhallowed", "Treasure Token of Strike It Rich"
    And Bob controls "Drake Token of Talrand's Invocation"
    Then "Zombie Token" is 3/3
    And "Treasure Token" does not have vigilance
    And "Drake Token" is 2/2
    And "Zombie Token" has vigilance

  @answered @model-labelled @proves:intangible-virtue
  Scenario: Hill Giant is 3/3
    Given Alice controls "Intangible Virtue", "Hill Giant"
    Then "Hill Giant" is 3/3
