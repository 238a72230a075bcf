Feature: Godo, Bandit Warlord

  @proves:godo-bandit-warlord
  Scenario: His first attack brings one more combat, and his second none
    Given Alice controls "Godo, Bandit Warlord"
    When Alice attacks with "Godo, Bandit Warlord"
    And the game advances to Alice's end of combat step
    And the game advances to Alice's beginning of combat
    Then it is turn 3
    When Alice attacks with "Godo, Bandit Warlord"
    And combat ends
    Then Bob has 14 life
    And "Godo, Bandit Warlord" is tapped
    And "Godo, Bandit Warlord" triggered 1 time
