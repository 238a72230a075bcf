Feature: Anthem of Champions

  @answered @model-labelled @proves:anthem-of-champions
  Scenario: After Alice casts Anthem of Champions, Hill Giant is 3/3
    Given Alice controls "Plains", "Forest", "Grizzly Bears"
    And Alice has "Anthem of Champions" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Anthem of Champions"
    And the stack resolves
    Then "Grizzly Bears" is 3/3
    And "Hill Giant" is 3/3
