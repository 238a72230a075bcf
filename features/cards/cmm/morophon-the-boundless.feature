Feature: Morophon, the Boundless

  @proves:morophon-the-boundless
  Scenario: Abilities of the chosen type cost no less
    Given Alice controls "Morophon, the Boundless", "Shivan Dragon"
    When Alice answers "type" with "Dragon"
    Then Alice cannot activate "Shivan Dragon" because of cost
