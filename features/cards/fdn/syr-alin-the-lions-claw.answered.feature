Feature: Syr Alin, the Lion's Claw

  @answered @model-labelled @proves:syr-alin-the-lions-claw
  Scenario: After Alice attacks with Syr Alin, the Lion's Claw, Bob has 16 life by Bob's precombat main phase
    Given Alice controls "Syr Alin, the Lion's Claw", "Gray Ogre"
    And Bob controls "Grizzly Bears"
    Then "Syr Alin, the Lion's Claw" has first strike
    When Alice attacks with "Syr Alin, the Lion's Claw"
    And the stack resolves
    Then "Gray Ogre" is 3/3
    And "Grizzly Bears" is 2/2
    When the game advances to Bob's precombat main phase
    Then "Gray Ogre" is 2/2
    And Bob has 16 life

  @answered @model-labelled @proves:syr-alin-the-lions-claw
  Scenario: After Alice attacks with Syr Alin, the Lion's Claw and Alice casts Animate Land, Darksteel Citadel is 3/3
    Given Alice controls "Syr Alin, the Lion's Claw", "Darksteel Citadel", "Forest"
    And Alice has "Animate Land" in hand
    When Alice attacks with "Syr Alin, the Lion's Claw"
    And the stack resolves
    And Alice casts "Animate Land" targeting "Darksteel Citadel"
    And the stack resolves
    Then "Darksteel Citadel" is 3/3
