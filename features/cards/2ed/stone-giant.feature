Feature: Stone Giant

  @proves:stone-giant
  Scenario: It throws a small creature of yours, which is destroyed at the end step
    Given Alice controls "Stone Giant", "Gray Ogre", "Hill Giant", "Forest"
    And Bob controls "Grizzly Bears"
    Then Alice cannot activate "Stone Giant" targeting "Hill Giant" because of target
    And Alice cannot activate "Stone Giant" targeting "Grizzly Bears" because of target
    And Alice cannot activate "Stone Giant" targeting "Forest" because of target
    When Alice activates "Stone Giant" targeting "Gray Ogre"
    And the stack resolves
    And the game advances to Alice's end step
    Then "Stone Giant" is tapped
    And "Gray Ogre" has flying
    And "Hill Giant" does not have flying
    When the stack resolves
    Then Alice has "Gray Ogre" in graveyard
    And Alice controls "Stone Giant"

  @proves:stone-giant @ruling
  Scenario: It compares the creature's toughness with its own power, and can throw itself
    Given Alice controls "Stone Giant", "Craw Wurm", "Wall of Stone", 3 "Swamp"
    And Alice has "Howl from Beyond" in hand
    When Alice casts "Howl from Beyond" with X=2 targeting "Stone Giant"
    And the stack resolves
    Then Alice can activate "Stone Giant" targeting "Stone Giant"
    And Alice can activate "Stone Giant" targeting "Craw Wurm"
    And Alice cannot activate "Stone Giant" targeting "Wall of Stone" because of target

  @proves:stone-giant @ruling
  Scenario: Thrown in the end step, the creature lands and lasts until the next one
    Given it is Alice's end step
    And Alice controls "Stone Giant", "Gray Ogre"
    When Alice activates "Stone Giant" targeting "Gray Ogre"
    And the stack resolves
    And the game advances to Bob's end step
    Then "Gray Ogre" does not have flying
    When the stack resolves
    Then Alice has "Gray Ogre" in graveyard

  @proves:stone-giant @ruling
  Scenario: A blocked creature stays blocked
    Given Alice controls "Stone Giant", "Gray Ogre"
    And Bob controls "Wall of Stone"
    When Alice attacks with "Gray Ogre"
    And Bob blocks "Gray Ogre" with "Wall of Stone"
    And Alice activates "Stone Giant" targeting "Gray Ogre"
    And the stack resolves
    And combat ends
    Then Bob has 20 life

  @proves:stone-giant @ruling
  Scenario: The creature is destroyed though it has grown and changed hands
    Given Alice controls "Stone Giant", "Gray Ogre"
    And Bob has "Act of Aggression", "Giant Growth" in hand
    And Bob controls 5 "Mountain", "Forest"
    When Alice activates "Stone Giant" targeting "Gray Ogre"
    And the stack resolves
    And Bob casts "Act of Aggression" targeting "Gray Ogre"
    And Bob casts "Giant Growth" targeting "Gray Ogre"
    And the stack resolves
    And the turn ends
    Then Alice has "Gray Ogre" in graveyard

  @proves:stone-giant
  Scenario: The creature can regenerate, and is destroyed only once
    Given Alice controls "Stone Giant", "Uthden Troll", "Mountain"
    When Alice activates "Stone Giant" targeting "Uthden Troll"
    And Alice activates "Uthden Troll"
    And the stack resolves
    And the game advances to Alice's upkeep
    Then Alice controls "Uthden Troll"

  @proves:stone-giant
  Scenario: Another small creature of hers stays on the ground
    Given Alice controls "Stone Giant", "Grizzly Bears", "Savannah Lions"
    When Alice activates "Stone Giant" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" has flying
    And "Savannah Lions" does not have flying
