Feature: Cemetery Recruitment

  @proves:cemetery-recruitment
  Scenario: Another creature card stays where it is
    Given Alice controls 2 "Swamp"
    And Alice has "Cemetery Recruitment" in hand
    And Alice has "Grizzly Bears", "Hill Giant" in graveyard
    When Alice casts "Cemetery Recruitment" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has "Grizzly Bears" in hand
    And Alice has "Hill Giant" in graveyard
