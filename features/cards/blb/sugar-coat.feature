Feature: Sugar Coat

  @proves:sugar-coat
  Scenario: A tapped Food can't be eaten
    Given Alice controls "Sugar Coat"
    And Bob controls tapped "Grizzly Bears", 2 "Forest"
    And "Sugar Coat" is attached to "Grizzly Bears"
    Then Bob cannot activate "Grizzly Bears" because of cost
