Feature: Inspiring Statuary

  @proves:inspiring-statuary
  Scenario: An opponent's spell has no improvise
    Given Alice controls "Inspiring Statuary"
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Bob casts "Shock" targeting Alice
    Then "Shock" does not have improvise
    And the stack has 1 object

  @proves:inspiring-statuary
  Scenario: A copy wasn't cast, so it has no improvise
    Given Alice controls "Inspiring Statuary", "Mountain", 2 "Island"
    And Alice has "Shock", "Twincast" in hand
    And Alice will answer "may" with no
    When Alice casts "Shock" targeting Bob
    And Alice casts "Twincast" targeting "Shock"
    And the top of the stack resolves
    Then the original "Shock" has improvise
    And the copy of "Shock" does not have improvise
    And the stack has 2 objects
