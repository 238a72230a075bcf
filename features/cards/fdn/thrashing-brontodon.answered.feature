Feature: Thrashing Brontodon

  @answered @model-labelled @proves:thrashing-brontodon
  Scenario: After Alice activates Thrashing Brontodon targeting Obsianus Golem, Alice controls 1 tapped land
    Given Alice controls "Thrashing Brontodon", "Forest", "Obsianus Golem"
    And Bob controls "Unholy Strength"
    And "Unholy Strength" is attached to "Thrashing Brontodon"
    Then Alice can activate "Thrashing Brontodon" targeting "Obsianus Golem"
    And Alice cannot activate "Thrashing Brontodon" targeting "Thrashing Brontodon"
    And Alice can activate "Thrashing Brontodon" targeting "Unholy Strength"
    When Alice activates "Thrashing Brontodon" targeting "Obsianus Golem"
    Then Alice has 1 "Thrashing Brontodon" in graveyard
    When the stack resolves
    Then Alice has 1 "Obsianus Golem" in graveyard
    And Alice controls 1 tapped land
