Feature: Kiora, the Rising Tide

  @proves:kiora-the-rising-tide
  Scenario: She makes just one Scion
    Given Alice controls "Kiora, the Rising Tide", "Soul Warden"
    And Alice has 7 cards in graveyard
    When Alice attacks with "Kiora, the Rising Tide"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has priority
    And Alice has 21 life
    And Alice controls 1 "Scion of the Deep"
