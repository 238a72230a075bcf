Feature: Erudite Wizard

  @answered @model-labelled @proves:erudite-wizard
  Scenario: After Alice casts Erudite Wizard and Alice casts Divination, Erudite Wizard is 3/4
    Given Alice controls 7 "Island"
    And Alice has "Erudite Wizard", "Reach Through Mists", "Divination" in hand
    And Bob controls "Island"
    And Bob has "Reach Through Mists" in hand
    When Alice casts "Erudite Wizard"
    And Bob casts "Reach Through Mists"
    And Alice casts "Reach Through Mists"
    And the stack resolves
    And Alice casts "Divination"
    And the stack resolves
    Then "Erudite Wizard" is 3/4

  @answered @model-labelled @proves:erudite-wizard
  Scenario: After Bob casts Reach Through Mists, Erudite Wizard is 3/4
    Given Alice controls "Erudite Wizard", 3 "Island"
    And Alice has "Divination" in hand
    And Bob controls 4 "Island"
    And Bob has "Divination", "Reach Through Mists" in hand
    When Alice casts "Divination"
    And the game advances to Bob's precombat main phase
    And Bob casts "Divination"
    And Bob casts "Reach Through Mists"
    And the top of the stack resolves
    And the top of the stack resolves
    Then "Erudite Wizard" is 3/4
