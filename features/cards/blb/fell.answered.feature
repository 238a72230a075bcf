Feature: Fell

  @answered @model-labelled @proves:fell
  Scenario: After Alice casts Fell targeting Ancient Brontodon, Alice has 1 Ancient Brontodon in graveyard
    Given Alice controls 2 "Swamp", "Ancient Brontodon"
    And Alice has "Fell" in hand
    Then Alice cannot cast "Fell" targeting "Swamp"
    When Alice casts "Fell" targeting "Ancient Brontodon"
    And the top of the stack resolves
    Then Alice has 1 "Ancient Brontodon" in graveyard
