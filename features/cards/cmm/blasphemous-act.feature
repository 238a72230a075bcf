Feature: Blasphemous Act

  @proves:blasphemous-act
  Scenario: An indestructible creature shows all the damage
    Given Alice controls 8 "Mountain"
    And Alice has "Blasphemous Act" in hand
    And Bob controls "Darksteel Myr"
    When Alice casts "Blasphemous Act"
    And the stack resolves
    Then "Darksteel Myr" has 13 damage
