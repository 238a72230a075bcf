Feature: Angelic Field Marshal

  @answered @model-labelled @proves:angelic-field-marshal
  Scenario: After Alice casts Angelic Field Marshal, Grizzly Bears does not have vigilance
    Given it is a Commander game
    And Alice controls 4 "Plains", "Isamaru, Hound of Konda"
    And Alice has "Angelic Field Marshal" in hand
    And Bob controls "Grizzly Bears"
    And "Isamaru, Hound of Konda" is Alice's commander
    When Alice casts "Angelic Field Marshal"
    And the stack resolves
    Then "Angelic Field Marshal" is 5/5
    And "Isamaru, Hound of Konda" has vigilance
    And "Angelic Field Marshal" has flying
    And "Plains" does not have vigilance
    And "Grizzly Bears" does not have vigilance

  @answered @model-labelled @proves:angelic-field-marshal
  Scenario: Angelic Field Marshal is 3/3
    Given Alice controls "Angelic Field Marshal"
    Then "Angelic Field Marshal" is 3/3
