Feature: Dazzling Denial

  @proves:dazzling-denial
  Scenario: Another spell on the stack is left alone
    Given Alice controls 2 "Island"
    And Alice has "Dazzling Denial" in hand
    And Bob controls 2 "Mountain"
    And Bob has "Shock", "Lightning Bolt" in hand
    When Bob casts "Shock" targeting Alice
    And Bob casts "Lightning Bolt" targeting Alice
    And Alice casts "Dazzling Denial" targeting "Lightning Bolt"
    And the stack resolves
    Then Alice has 18 life
