Feature: Nine-Lives Familiar

  @proves:nine-lives-familiar
  Scenario: A player who takes the spell gets no counters
    Given Alice controls 3 "Swamp"
    And Alice has "Nine-Lives Familiar" in hand
    And Bob controls 6 "Island"
    And Bob has "Aethersnatch" in hand
    When Alice casts "Nine-Lives Familiar"
    And Bob casts "Aethersnatch" targeting "Nine-Lives Familiar"
    And the stack resolves
    Then Bob controls "Nine-Lives Familiar"
    And "Nine-Lives Familiar" has no counters
