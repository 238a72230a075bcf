Feature: Hellkite Charger

  @proves:hellkite-charger
  Scenario: Paying brings another combat in the same turn
    Given Alice controls "Hellkite Charger", 7 "Mountain"
    When Alice attacks with "Hellkite Charger"
    And the stack resolves
    And Alice answers "may" with yes
    And the game advances to Alice's beginning of combat
    Then it is turn 3
    When Alice attacks with "Hellkite Charger"
    And combat ends
    Then Bob has 10 life
