Feature: Heliod, Sun-Crowned

  @proves:heliod-sun-crowned
  Scenario: He can't give himself lifelink
    Given Alice controls "Heliod, Sun-Crowned", 2 "Nyxborn Courser", 2 "Plains"
    Then Alice cannot activate "Heliod, Sun-Crowned" targeting "Heliod, Sun-Crowned" because of target
