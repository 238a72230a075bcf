Feature: Hidetsugu's Second Rite

  @proves:hidetsugus-second-rite
  Scenario: It deals exactly 10
    Given Alice controls 4 "Mountain"
    And Alice has "Hidetsugu's Second Rite" in hand
    And Bob has 10 life
    And Bob controls "Platinum Angel"
    When Alice casts "Hidetsugu's Second Rite" targeting Bob
    And the stack resolves
    Then Bob has 0 life
