Feature: Song of the Dryads

  @answered @model-labelled @proves:song-of-the-dryads
  Scenario: After Alice casts Song of the Dryads targeting Saproling Token, Saproling Token is not green
    Given Alice controls 3 "Forest"
    And Alice has "Song of the Dryads" in hand
    And Bob controls "Saproling Token of Sprout"
    Then Alice can cast "Song of the Dryads" targeting "Saproling Token"
    When Alice casts "Song of the Dryads" targeting "Saproling Token"
    And the stack resolves
    Then "Saproling Token" is a Forest
    And "Saproling Token" is not green
