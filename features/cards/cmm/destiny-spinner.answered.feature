Feature: Destiny Spinner

  @answered @model-labelled @proves:destiny-spinner
  Scenario: After Alice activates Destiny Spinner and Bob casts Cancel, Darksteel Citadel does not have haste by Alice's upkeep
    Given Alice controls "Destiny Spinner", 9 "Forest", "Darksteel Citadel"
    And Alice has "Obsianus Golem" in hand
    And Bob controls 3 "Island", "Seal of Fire", "Circle of Protection: Red"
    And Bob has "Cancel" in hand
    Then Alice can activate "Destiny Spinner" targeting "Darksteel Citadel"
    And Alice cannot activate "Destiny Spinner" targeting "Destiny Spinner"
    And Alice cannot activate "Destiny Spinner" targeting "Island"
    When Alice activates "Destiny Spinner" targeting "Darksteel Citadel"
    And the stack resolves
    Then "Darksteel Citadel" is 1/1
    And "Darksteel Citadel" is an Elemental
    And "Darksteel Citadel" has haste
    And Alice controls 4 tapped lands
    And Alice controls 1 "Darksteel Citadel"
    And "Darksteel Citadel" has trample
    When Alice casts "Obsianus Golem"
    And Bob casts "Cancel" targeting "Obsianus Golem" on the stack
    And the game advances to Alice's upkeep
    Then Alice controls 1 "Obsianus Golem"
    And "Darksteel Citadel" does not have haste

  @answered @model-labelled @proves:destiny-spinner
  Scenario: After Bob casts Cancel targeting Nyxborn Courser on the stack, Bob has 1 Nyxborn Courser in graveyard
    Given it is Bob's precombat main phase
    And Alice controls "Destiny Spinner"
    And Bob controls 3 "Plains", 3 "Island"
    And Bob has "Nyxborn Courser", "Cancel" in hand
    When Bob casts "Nyxborn Courser"
    And Bob casts "Cancel" targeting "Nyxborn Courser" on the stack
    And the stack resolves
    Then Bob has 1 "Nyxborn Courser" in graveyard

  @answered @model-labelled @proves:destiny-spinner
  Scenario: After Alice activates Destiny Spinner targeting Darksteel Citadel, Darksteel Citadel is 2/2
    Given Alice controls "Destiny Spinner", 3 "Forest", "Darksteel Citadel", "Holy Strength"
    And Bob controls "Giant Spider"
    And "Holy Strength" is attached to "Giant Spider"
    When Alice activates "Destiny Spinner" targeting "Darksteel Citadel"
    And the stack resolves
    Then "Darksteel Citadel" is 2/2

  @answered @model-labelled @proves:destiny-spinner
  Scenario: After Alice casts Shock and Bob casts Cancel, Alice controls 1 Greed
    Given Alice controls "Destiny Spinner", 4 "Swamp", "Mountain"
    And Alice has "Greed", "Shock" in hand
    And Bob controls 6 "Island"
    And Bob has 2 "Cancel" in hand
    When Alice casts "Greed"
    And Bob casts "Cancel" targeting "Greed" on the stack
    And Alice casts "Shock" targeting "Destiny Spinner"
    And Bob casts "Cancel" targeting "Shock" on the stack
    And the stack resolves
    Then "Destiny Spinner" has no damage
    And Alice controls 1 "Greed"
