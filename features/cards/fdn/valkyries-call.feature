Feature: Valkyrie's Call

  @proves:valkyries-call
  Scenario: If the creature can't return then, a later return doesn't make it an Angel
    Given Alice controls "Valkyrie's Call", "Grizzly Bears", "Grafdigger's Cage", 3 "Mountain", 4 "Swamp"
    And Alice has "Shock", "Shatter", "Zombify" in hand
    When Alice casts "Shock" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Shatter" targeting "Grafdigger's Cage"
    And the stack resolves
    And Alice casts "Zombify" targeting "Grizzly Bears" in graveyard
    And the stack resolves
    Then "Grizzly Bears" is 2/2
    And "Grizzly Bears" is not an Angel
