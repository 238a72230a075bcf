Feature: Treeguard Duo

  @answered @model-labelled @proves:treeguard-duo
  Scenario: After Alice casts Treeguard Duo, Hill Giant is 3/3 by Bob's upkeep
    Given Alice controls 4 "Forest", "Hill Giant"
    And Alice has "Treeguard Duo" in hand
    And Bob controls "Scathe Zombies"
    When Alice casts "Treeguard Duo"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Forest"
    And Alice cannot answer "target" with "Scathe Zombies"
    When Alice answers "target" with "Hill Giant"
    Then "Hill Giant" is 5/5
    And "Hill Giant" has vigilance
    When the game advances to Bob's upkeep
    Then "Hill Giant" is 3/3
