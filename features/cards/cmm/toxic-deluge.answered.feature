Feature: Toxic Deluge

  @answered @model-labelled @proves:toxic-deluge
  Scenario: After Alice casts Toxic Deluge with X=2, Alice has 1 Grizzly Bears in graveyard
    Given Alice controls 3 "Swamp", "Grizzly Bears"
    And Alice has "Toxic Deluge" in hand
    Then Alice can cast "Toxic Deluge" with X=2
    When Alice casts "Toxic Deluge" with X=2
    And the stack resolves
    Then Alice has 1 "Grizzly Bears" in graveyard

  @answered @model-labelled @proves:toxic-deluge
  Scenario: After Alice casts Toxic Deluge with X=4, Enormous Baloth is 7/7 by Bob's upkeep
    Given Alice controls 3 "Swamp"
    And Alice has "Toxic Deluge" in hand
    And Bob controls "Enormous Baloth"
    When Alice casts "Toxic Deluge" with X=4
    And the stack resolves
    Then "Enormous Baloth" is 3/3
    When the game advances to Bob's upkeep
    Then "Enormous Baloth" is 7/7

  @answered @model-labelled @proves:toxic-deluge
  Scenario: After Alice casts Toxic Deluge with X=1 and Alice casts Animate Land, Darksteel Citadel is 3/3
    Given Alice controls 2 "Swamp", "Darksteel Citadel", "Forest"
    And Alice has "Toxic Deluge", "Animate Land" in hand
    When Alice casts "Toxic Deluge" with X=1
    And the stack resolves
    And Alice casts "Animate Land" targeting "Darksteel Citadel"
    And the stack resolves
    Then "Darksteel Citadel" is 3/3
