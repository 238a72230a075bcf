Feature: Sarkhan the Masterless

  @proves:sarkhan-the-masterless
  Scenario: An attack on a battle that its controller controls is not punished
    Given Alice controls "Sarkhan the Masterless", "Invasion of Dominaria", "Grizzly Bears", "Dragon Moose"
    When Alice attacks "Invasion of Dominaria" with "Grizzly Bears"
    And combat ends
    Then "Sarkhan the Masterless" triggered 0 times
