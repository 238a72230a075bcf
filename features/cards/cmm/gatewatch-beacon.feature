Feature: Gatewatch Beacon

  @proves:gatewatch-beacon
  Scenario: Its last counter can be moved
    Given Alice controls "Gatewatch Beacon", 3 "Island"
    And "Gatewatch Beacon" has 1 loyalty counter
    And Alice has "Jace Beleren" in hand
    When Alice casts "Jace Beleren"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then "Jace Beleren" has 4 loyalty

  @proves:gatewatch-beacon
  Scenario: Another kind of counter doesn't make it trigger
    Given Alice controls "Gatewatch Beacon", 3 "Island"
    And "Gatewatch Beacon" has 1 charge counter
    And Alice has "Jace Beleren" in hand
    When Alice casts "Jace Beleren"
    And the stack resolves
    Then "Gatewatch Beacon" triggered 0 times

  @proves:gatewatch-beacon
  Scenario: Its other counters stay where they are
    Given Alice controls "Gatewatch Beacon", 3 "Island"
    And "Gatewatch Beacon" has 1 loyalty counter
    And "Gatewatch Beacon" has 1 charge counter
    And Alice has "Jace Beleren" in hand
    When Alice casts "Jace Beleren"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has priority
    And "Gatewatch Beacon" has 1 charge counter
    And "Jace Beleren" has 4 loyalty
