Feature: Plumecreed Escort

  @answered @model-labelled @proves:plumecreed-escort
  Scenario: After Alice casts Plumecreed Escort, Ancient Brontodon does not have hexproof by Bob's upkeep
    Given Alice controls 2 "Island", "Ancient Brontodon"
    And Alice has "Plumecreed Escort" in hand
    And Bob controls "Watchwolf"
    When Alice casts "Plumecreed Escort"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Island"
    And Alice cannot answer "target" with "Watchwolf"
    When Alice answers "target" with "Ancient Brontodon"
    Then "Plumecreed Escort" has flash
    And "Plumecreed Escort" has flying
    And "Ancient Brontodon" has hexproof
    When the game advances to Bob's upkeep
    Then "Ancient Brontodon" does not have hexproof
