Feature: Vizier of Tumbling Sands

  @answered @model-labelled @proves:vizier-of-tumbling-sands
  Scenario: Alice cannot activate ability 1 of Vizier of Tumbling Sands
    Given Alice controls "Vizier of Tumbling Sands"
    Then "Vizier of Tumbling Sands" has cycling
    And Alice cannot activate ability 1 of "Vizier of Tumbling Sands"

  @answered @model-labelled @proves:vizier-of-tumbling-sands
  Scenario: Alice can activate ability 1 of Vizier of Tumbling Sands
    Given Alice controls "Vizier of Tumbling Sands", "Obsianus Golem"
    Then Alice can activate ability 1 of "Vizier of Tumbling Sands"

  @answered @model-labelled @proves:vizier-of-tumbling-sands
  Scenario: After Alice activates ability 1 of Vizier of Tumbling Sands targeting Ancient Brontodon, Vizier of Tumbling Sands is tapped
    Given Alice controls "Vizier of Tumbling Sands"
    And Bob controls "Ancient Brontodon"
    When Alice activates ability 1 of "Vizier of Tumbling Sands" targeting "Ancient Brontodon"
    Then "Vizier of Tumbling Sands" is tapped
    And Alice has priority

  @answered @model-labelled @proves:vizier-of-tumbling-sands
  Scenario: After Alice activates ability 1 of Vizier of Tumbling Sands targeting Savannah Lions, Savannah Lions is untapped
    Given Alice controls "Vizier of Tumbling Sands", tapped "Savannah Lions"
    When Alice activates ability 1 of "Vizier of Tumbling Sands" targeting "Savannah Lions"
    And the stack resolves
    Then "Savannah Lions" is untapped

  @answered @model-labelled @proves:vizier-of-tumbling-sands
  Scenario: After Alice uses cycling of Vizier of Tumbling Sands in hand, Alice controls 1 tapped land
    Given Alice controls 3 "Island"
    And Alice has "Vizier of Tumbling Sands" in hand
    Then Alice can use cycling of "Vizier of Tumbling Sands" in hand
    When Alice uses cycling of "Vizier of Tumbling Sands" in hand
    Then Alice is asked "target"
    When Alice answers "target" with Alice's tapped "Island"
    And the stack resolves
    Then Alice controls 1 tapped land

  @answered @model-labelled @proves:vizier-of-tumbling-sands
  Scenario: After Alice uses cycling of Vizier of Tumbling Sands in hand and Alice uses cycling of Barren Moor in hand, Alice has priority
    Given Alice controls 2 "Island", "Swamp"
    And Alice has "Vizier of Tumbling Sands", "Barren Moor" in hand
    And Bob controls "Saproling Token of Sprout"
    When Alice uses cycling of "Vizier of Tumbling Sands" in hand
    And Alice answers "target" with "Saproling Token"
    And Alice uses cycling of "Barren Moor" in hand
    Then Alice has priority
