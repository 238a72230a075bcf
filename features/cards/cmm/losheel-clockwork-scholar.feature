Feature: Losheel, Clockwork Scholar

  @proves:losheel-clockwork-scholar
  Scenario: A spell still damages an attacking artifact creature
    Given Alice controls "Losheel, Clockwork Scholar", "Obsianus Golem"
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Alice attacks with "Obsianus Golem"
    And Bob casts "Shock" targeting "Obsianus Golem"
    And combat ends
    Then "Obsianus Golem" has 2 damage
