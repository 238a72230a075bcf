Feature: Felidar Savior

  @answered @model-labelled @proves:felidar-savior
  Scenario: After Alice casts Felidar Savior, Felidar Savior has lifelink
    Given Alice controls 4 "Plains", "Savannah Lions", "Scathe Zombies", "Hill Giant"
    And Alice has "Felidar Savior" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Felidar Savior"
    And the stack resolves
    Then Alice is asked "target"
    And Alice can answer "target" with "Savannah Lions"
    And Alice cannot answer "target" with "Felidar Savior"
    And Alice cannot answer "target" with "Plains"
    And Alice cannot answer "target" with Bob's "Hill Giant"
    And Alice can answer "target" with "Savannah Lions", "Scathe Zombies"
    And Alice cannot answer "target" with "Savannah Lions", "Scathe Zombies", Alice's "Hill Giant"
    When Alice answers "target" with "Savannah Lions", "Scathe Zombies"
    Then "Savannah Lions" is 3/2
    And "Felidar Savior" has lifelink
