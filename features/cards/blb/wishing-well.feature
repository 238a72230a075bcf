Feature: Wishing Well

  @proves:wishing-well
  Scenario: A spell that is returned to the hand is not exiled
    Given Alice controls "Wishing Well"
    And Alice has "Reach Through Mists" in graveyard
    And Bob controls 2 "Island"
    And Bob has "Unsubstantiate" in hand
    When Alice activates "Wishing Well"
    And the top of the stack resolves
    And the top of the stack resolves
    And Alice answers "may" with yes
    And Bob casts "Unsubstantiate" targeting "Reach Through Mists"
    And the stack resolves
    Then Alice has "Reach Through Mists" in hand
