Feature: Dreadhorde Invasion

  @proves:dreadhorde-invasion
  Scenario: Power 6 is enough with less toughness, and lifelink ends with the turn
    Given Alice controls "Dreadhorde Invasion", "Zombie Token of Moan of the Unhallowed", "Bonesplitter"
    And "Zombie Token" has 2 +1/+1 counters
    And "Bonesplitter" is attached to "Zombie Token"
    When Alice attacks with "Zombie Token"
    And combat ends
    Then Alice has 26 life
    When the turn ends
    Then "Zombie Token" does not have lifelink

  @proves:dreadhorde-invasion
  Scenario: An opponent's Zombie gains nothing
    Given it is Bob's precombat main phase
    And Alice controls "Dreadhorde Invasion"
    And Bob controls "Zombie Token of Moan of the Unhallowed"
    And "Zombie Token" has 4 +1/+1 counters
    When Bob attacks with "Zombie Token"
    And combat ends
    Then Bob has 20 life
