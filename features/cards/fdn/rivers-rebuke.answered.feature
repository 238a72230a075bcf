Feature: River's Rebuke

  @answered @model-labelled @proves:rivers-rebuke
  Scenario: After Alice casts River's Rebuke targeting Bob, Carol controls 1 Ancient Brontodon
    Given the players are Alice, Bob and Carol
    And Alice controls 6 "Island"
    And Alice has "River's Rebuke" in hand
    And Bob controls "Scathe Zombies"
    And Carol controls "Ancient Brontodon"
    Then Alice can cast "River's Rebuke" targeting Alice
    And Alice can cast "River's Rebuke" targeting Bob
    When Alice casts "River's Rebuke" targeting Bob
    And the stack resolves
    Then Bob has 1 "Scathe Zombies" in hand
    And Carol controls 1 "Ancient Brontodon"

  @answered @model-labelled @proves:rivers-rebuke
  Scenario: After Alice casts River's Rebuke targeting Bob, Bob controls 1 Dryad Arbor
    Given Alice controls 6 "Island"
    And Alice has "River's Rebuke" in hand
    And Bob controls "Dryad Arbor"
    When Alice casts "River's Rebuke" targeting Bob
    And the stack resolves
    Then Bob controls 1 "Dryad Arbor"

  @answered @model-labelled @proves:rivers-rebuke
  Scenario: After Alice casts River's Rebuke targeting Carol, Bob controls 1 Scathe Zombies
    Given the players are Alice, Bob and Carol
    And Alice controls 6 "Island"
    And Alice has "River's Rebuke" in hand
    And Bob controls "Scathe Zombies"
    When Alice casts "River's Rebuke" targeting Carol
    And the stack resolves
    Then Bob controls 1 "Scathe Zombies"
