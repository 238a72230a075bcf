Feature: High Fae Trickster

  @answered @model-labelled @proves:high-fae-trickster
  Scenario: After Alice casts Ancient Brontodon, Alice can cast Hill Giant
    Given Alice controls "High Fae Trickster", 8 "Forest", 4 "Mountain"
    And Alice has "Ancient Brontodon", "Hill Giant" in hand
    Then "High Fae Trickster" has flash
    And "High Fae Trickster" has flying
    When Alice casts "Ancient Brontodon"
    Then Alice can cast "Hill Giant"

  @answered @model-labelled @proves:high-fae-trickster
  Scenario: After Bob casts Grizzly Bears, Bob cannot cast Hill Giant
    Given it is Bob's precombat main phase
    And Alice controls "High Fae Trickster"
    And Bob controls 2 "Forest", 4 "Mountain"
    And Bob has "Grizzly Bears", "Hill Giant" in hand
    When Bob casts "Grizzly Bears"
    Then Bob cannot cast "Hill Giant"
