Feature: Balan, Wandering Knight

  @answered @model-labelled @proves:balan-wandering-knight
  Scenario: After Alice activates Balan, Wandering Knight, Bob's Bonesplitter is not attached
    Given Alice controls "Balan, Wandering Knight", 2 "Plains", "Bonesplitter"
    And Bob controls "Ancient Brontodon", "Bonesplitter", "Echo Circlet"
    And "Echo Circlet" is attached to "Balan, Wandering Knight"
    Then "Balan, Wandering Knight" does not have double strike
    And Alice can activate "Balan, Wandering Knight"
    And "Balan, Wandering Knight" has first strike
    When Alice activates "Balan, Wandering Knight"
    Then Alice cannot activate "Balan, Wandering Knight" because of cost
    When the stack resolves
    Then "Balan, Wandering Knight" has double strike
    And Bob's "Bonesplitter" is not attached

  @answered @model-labelled @proves:balan-wandering-knight
  Scenario: After Alice activates Balan, Wandering Knight, Holy Strength is attached to Dryad Arbor
    Given Alice controls "Balan, Wandering Knight", "Plains", "Dryad Arbor", "Holy Strength"
    And "Holy Strength" is attached to "Dryad Arbor"
    When Alice activates "Balan, Wandering Knight"
    And the stack resolves
    Then "Holy Strength" is attached to "Dryad Arbor"

  @answered @model-labelled @proves:balan-wandering-knight
  Scenario: Balan, Wandering Knight does not have double strike
    Given Alice controls "Balan, Wandering Knight", "Bonesplitter"
    And Bob controls "Holy Strength"
    And "Holy Strength" is attached to "Balan, Wandering Knight"
    And "Bonesplitter" is attached to "Balan, Wandering Knight"
    Then "Balan, Wandering Knight" does not have double strike
