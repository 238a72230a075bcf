Feature: Harmless Offering

  @answered @model-labelled @proves:harmless-offering
  Scenario: After Alice casts Harmless Offering targeting Carol then Ancient Brontodon, Carol controls 1 Ancient Brontodon
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Mountain", "Ancient Brontodon"
    And Alice has "Harmless Offering" in hand
    And Bob controls "Savannah Lions"
    Then Alice can cast "Harmless Offering" targeting Carol then "Ancient Brontodon"
    And Alice cannot cast "Harmless Offering" targeting Alice
    And Alice cannot cast "Harmless Offering" targeting Carol then "Savannah Lions"
    When Alice casts "Harmless Offering" targeting Carol then "Ancient Brontodon"
    And the stack resolves
    Then Carol controls 1 "Ancient Brontodon"

  @answered @model-labelled @proves:harmless-offering
  Scenario: After Alice casts Harmless Offering targeting Bob then Mountain, Bob controls 1 Mountain by Alice's upkeep
    Given Alice controls 3 "Mountain"
    And Alice has "Harmless Offering" in hand
    When Alice casts "Harmless Offering" targeting Bob then "Mountain"
    And the game advances to Alice's upkeep
    Then Bob controls 1 "Mountain"
