Feature: Icon of Ancestry

  @proves:icon-of-ancestry
  Scenario: Its controller picks among the cards that fit
    Given Alice controls "Icon of Ancestry", 3 "Forest"
    And Alice has "Grizzly Bears", "Runeclaw Bear" on top of her library
    When Alice answers "type" with "Bear"
    And Alice activates "Icon of Ancestry"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice is asked "choose"
    When Alice answers "choose" with "Runeclaw Bear"
    Then Alice has priority
    And Alice has "Runeclaw Bear" in hand
