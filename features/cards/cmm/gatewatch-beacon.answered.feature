Feature: Gatewatch Beacon

  @answered @model-labelled @proves:gatewatch-beacon
  Scenario: After Alice casts Gatewatch Beacon and Alice casts Jace Beleren, Jace Beleren has 4 loyalty counters
    Given Alice controls 3 "Plains", 2 "Island"
    And Alice has "Gatewatch Beacon", "Jace Beleren" in hand
    When Alice casts "Gatewatch Beacon"
    And the stack resolves
    Then Alice can tap "Gatewatch Beacon" for {W}
    When Alice casts "Jace Beleren"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then "Gatewatch Beacon" has 2 loyalty counters
    And "Jace Beleren" has 4 loyalty counters

  @answered @model-labelled @proves:gatewatch-beacon
  Scenario: After Alice taps Gatewatch Beacon for {W}, Alice has {W} in her mana pool
    Given Alice controls "Gatewatch Beacon"
    When Alice taps "Gatewatch Beacon" for {W}
    Then Bob has no mana in his mana pool
    And "Gatewatch Beacon" is tapped
    And Alice has {W} in her mana pool

  @answered @model-labelled @proves:gatewatch-beacon
  Scenario: After Alice casts Gatewatch Beacon and Bob casts Jace Beleren, Bob can activate ability 1 of Jace Beleren
    Given Alice controls 3 "Plains"
    And Alice has "Gatewatch Beacon" in hand
    And Bob controls 3 "Island"
    And Bob has "Jace Beleren" in hand
    When Alice casts "Gatewatch Beacon"
    And the game advances to Bob's precombat main phase
    And Bob casts "Jace Beleren"
    And the top of the stack resolves
    Then Bob can activate ability 1 of "Jace Beleren"

  @answered @model-labelled @proves:gatewatch-beacon
  Scenario: After Alice casts Gatewatch Beacon, Gatewatch Beacon triggered 0 times
    Given Alice controls 3 "Plains"
    And Alice has "Gatewatch Beacon" in hand
    When Alice casts "Gatewatch Beacon"
    And the stack resolves
    Then "Gatewatch Beacon" triggered 0 times

  @answered @model-labelled @proves:gatewatch-beacon
  Scenario: After Alice casts Gatewatch Beacon and Alice casts Jace Beleren, Alice has priority
    Given Alice controls 3 "Plains", 2 "Island"
    And Alice has "Gatewatch Beacon", "Jace Beleren" in hand
    When Alice casts "Gatewatch Beacon"
    And the stack resolves
    And Alice casts "Jace Beleren"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has priority

  @answered @model-labelled @proves:gatewatch-beacon
  Scenario: After Alice casts Jace Beleren, Gatewatch Beacon triggered 0 times
    Given Alice controls "Gatewatch Beacon", 2 "Island"
    And Alice has "Jace Beleren" in hand
    And "Gatewatch Beacon" has 2 charge counters
    When Alice casts "Jace Beleren"
    And the stack resolves
    Then "Gatewatch Beacon" triggered 0 times

  @answered @model-labelled @proves:gatewatch-beacon
  Scenario: After Alice casts Gatewatch Beacon and Alice casts Garruk Wildspeaker, Gatewatch Beacon has 2 loyalty counters
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Plains", 3 "Forest"
    And Alice has "Gatewatch Beacon", "Garruk Wildspeaker" in hand
    When Alice casts "Gatewatch Beacon"
    And the stack resolves
    And Alice casts "Garruk Wildspeaker"
    And the stack resolves
    And Alice answers "may" with yes
    Then "Gatewatch Beacon" has 2 loyalty counters
