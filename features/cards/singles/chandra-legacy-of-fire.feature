Feature: Chandra, Legacy of Fire

  @proves:chandra-legacy-of-fire
  Scenario: Only permanents with a loyalty counter can give one up
    Given Alice controls "Chandra, Legacy of Fire", "Jace Beleren", "Grizzly Bears", "Hill Giant"
    And "Hill Giant" has 1 +1/+1 counter
    When Alice activates ability 2 of "Chandra, Legacy of Fire"
    And the stack resolves
    Then Alice is asked "choose" with options "Chandra, Legacy of Fire", "Jace Beleren"
