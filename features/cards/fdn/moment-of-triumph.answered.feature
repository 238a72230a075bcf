Feature: Moment of Triumph

  @answered @model-labelled @proves:moment-of-triumph
  Scenario: After Alice casts Moment of Triumph targeting Ancient Brontodon, Ancient Brontodon is 9/9 by Bob's upkeep
    Given Alice controls "Plains"
    And Alice has "Moment of Triumph" in hand
    And Bob controls "Ancient Brontodon"
    Then Alice cannot cast "Moment of Triumph" targeting "Plains"
    When Alice casts "Moment of Triumph" targeting "Ancient Brontodon"
    And the stack resolves
    Then "Ancient Brontodon" is 11/11
    And Alice has 22 life
    And Bob has 20 life
    When the game advances to Bob's upkeep
    Then "Ancient Brontodon" is 9/9
