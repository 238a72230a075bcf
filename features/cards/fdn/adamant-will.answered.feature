Feature: Adamant Will

  @answered @model-labelled @proves:adamant-will
  Scenario: After Alice casts Adamant Will targeting Grizzly Bears, Grizzly Bears is 2/2 by Alice's upkeep
    Given Alice controls 2 "Plains", "Grizzly Bears"
    And Alice has "Adamant Will" in hand
    Then Alice cannot cast "Adamant Will" targeting "Plains"
    When Alice casts "Adamant Will" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 4/4
    And "Grizzly Bears" has indestructible
    When the game advances to Alice's upkeep
    Then "Grizzly Bears" is 2/2
