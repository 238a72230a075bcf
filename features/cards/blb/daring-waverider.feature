Feature: Daring Waverider

  @proves:daring-waverider
  Scenario: A spell that is returned to the hand is not exiled
    Given Alice controls 6 "Island"
    And Alice has "Daring Waverider" in hand
    And Alice has "Divination" in graveyard
    And Bob controls 2 "Island"
    And Bob has "Unsubstantiate" in hand
    When Alice casts "Daring Waverider"
    And the top of the stack resolves
    And the top of the stack resolves
    And Alice answers "may" with yes
    And Bob casts "Unsubstantiate" targeting "Divination"
    And the stack resolves
    Then Alice has "Divination" in hand
