Feature: Ral, Crackling Wit

  @proves:ral-crackling-wit
  Scenario Outline: The emblem gives no storm to a copy of <card>
    Given Alice controls "Ral, Crackling Wit", "Mountain"
    And "Ral, Crackling Wit" has 10 loyalty
    And Alice has "Memnite", "<card>" in hand
    When Alice activates ability 3 of "Ral, Crackling Wit"
    And the stack resolves
    And Alice casts "Memnite"
    And the stack resolves
    And Alice casts "<card>" targeting Bob
    And the top of the stack resolves
    And Alice answers "may" with no
    Then the original "<card>" has storm
    And the copy of "<card>" does not have storm
    And the stack has 2 objects

    Examples:
      | card       |
      | Shock      |
      | Lava Spike |
