Feature: Rampaging Brontodon

  @answered @model-labelled @proves:rampaging-brontodon
  Scenario: After Alice attacks with Rampaging Brontodon, Savannah Lions, Rampaging Brontodon is 7/7 by Alice's beginning of combat
    Given Alice controls "Rampaging Brontodon", "Plains", "Swamp", "Savannah Lions"
    And Bob controls "Island", "Swamp", "Tundra"
    Then "Rampaging Brontodon" has trample
    When Alice attacks with "Rampaging Brontodon", "Savannah Lions"
    And the stack resolves
    Then "Rampaging Brontodon" is 9/9
    When the game advances to Alice's beginning of combat
    Then "Rampaging Brontodon" is 7/7
