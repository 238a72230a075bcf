Feature: Heliod, God of the Sun

  @proves:heliod-god-of-the-sun
  Scenario: At devotion five he is a creature without vigilance
    Given Alice controls "Heliod, God of the Sun", 2 "Nyxborn Courser"
    Then "Heliod, God of the Sun" is a creature
    And "Heliod, God of the Sun" does not have vigilance
