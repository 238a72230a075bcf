Feature: Driver of the Dead

  @answered @model-labelled @proves:driver-of-the-dead
  Scenario: After Alice casts Murder targeting Driver of the Dead, Alice controls 1 Grizzly Bears
    Given Alice controls "Driver of the Dead", 3 "Swamp"
    And Alice has "Murder" in hand
    And Alice has "Watchwolf", "Grizzly Bears" in graveyard
    And Bob has "Ornithopter" in graveyard
    When Alice casts "Murder" targeting "Driver of the Dead"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Driver of the Dead" in graveyard
    And Alice cannot answer "target" with "Ornithopter" in graveyard
    When Alice answers "target" with "Grizzly Bears" in graveyard
    Then Alice controls 1 "Grizzly Bears"

  @answered @model-labelled @proves:driver-of-the-dead
  Scenario: After Alice casts Murder targeting Driver of the Dead, Alice has 1 Gray Ogre in graveyard
    Given Alice controls "Driver of the Dead", 3 "Swamp"
    And Alice has "Murder" in hand
    And Alice has "Gray Ogre" in graveyard
    When Alice casts "Murder" targeting "Driver of the Dead"
    And the stack resolves
    Then Alice has 1 "Gray Ogre" in graveyard

  @answered @model-labelled @proves:driver-of-the-dead
  Scenario: After Alice casts Murder targeting Driver of the Dead, Alice has priority
    Given Alice controls "Driver of the Dead", 3 "Swamp"
    And Alice has "Murder" in hand
    And Alice has "Grizzly Bears", "Sacred Nectar" in graveyard
    When Alice casts "Murder" targeting "Driver of the Dead"
    And the stack resolves
    Then Alice has priority
