Feature: Predator Ooze

  @answered @model-labelled @proves:predator-ooze
  Scenario: After Alice attacks with Predator Ooze and Bob blocks Predator Ooze with Grizzly Bears, Predator Ooze is 3/3
    Given Alice controls "Predator Ooze"
    And Bob controls "Grizzly Bears"
    Then "Predator Ooze" has indestructible
    When Alice attacks with "Predator Ooze"
    And Bob blocks "Predator Ooze" with "Grizzly Bears"
    And combat ends
    Then "Predator Ooze" is 3/3

  @answered @model-labelled @proves:predator-ooze
  Scenario: After Alice casts Shock targeting Isamaru, Hound of Konda, Predator Ooze is 1/1
    Given Alice controls "Predator Ooze", "Isamaru, Hound of Konda", "Mountain"
    And Alice has "Shock" in hand
    When Alice casts "Shock" targeting "Isamaru, Hound of Konda"
    And the stack resolves
    Then "Predator Ooze" is 1/1

  @answered @model-labelled @proves:predator-ooze
  Scenario: After Alice casts Rabid Bite and Alice attacks Jace Beleren with Predator Ooze, Predator Ooze is 3/3
    Given Alice controls "Predator Ooze", "Island", "Forest"
    And Alice has "Rabid Bite" in hand
    And Bob controls "Jace Beleren", "Dryad Arbor"
    When Alice casts "Rabid Bite" targeting "Predator Ooze" then "Dryad Arbor"
    And Alice attacks "Jace Beleren" with "Predator Ooze"
    And combat ends
    Then "Predator Ooze" is 3/3
