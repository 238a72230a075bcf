Feature: Gossip's Talent

  @proves:gossips-talent
  Scenario: Combat damage to a creature blinks nothing
    Given Alice controls "Gossip's Talent", "Craw Wurm"
    And "Gossip's Talent" is level 3
    And Bob controls "Wall of Stone"
    When Alice attacks with "Craw Wurm"
    And Bob blocks "Craw Wurm" with "Wall of Stone"
    And combat ends
    Then Alice has priority
    And "Craw Wurm" is tapped
