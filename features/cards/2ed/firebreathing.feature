Feature: Firebreathing

  @proves:firebreathing @ruling
  Scenario: The Aura's controller pumps the creature for the turn
    Given Alice has "Firebreathing" in hand
    And Alice has {R}{R}{R} in her mana pool
    And Alice controls "Forest", "Gray Ogre"
    And Bob controls "Hill Giant", "Mountain"
    Then Alice cannot cast "Firebreathing" targeting "Forest" because of target
    When Alice casts "Firebreathing" targeting "Hill Giant"
    And the stack resolves
    And Alice activates "Firebreathing"
    And Alice activates "Firebreathing"
    And the stack resolves
    Then "Hill Giant" is 5/3
    And "Gray Ogre" is 2/2
    And Alice cannot activate "Firebreathing" because of cost
    And Bob cannot activate Alice's "Firebreathing"
    When the turn ends
    Then "Hill Giant" is 3/3

  @proves:firebreathing @ruling
  Scenario: The bonus goes to the creature enchanted on resolution, and stays there
    Given Alice controls "Firebreathing", "Gray Ogre", "Hill Giant", "Mountain", 2 "Island"
    And "Firebreathing" is attached to "Gray Ogre"
    And Alice has 2 "Aura Finesse" in hand
    When Alice activates "Firebreathing"
    And Alice casts "Aura Finesse" targeting "Firebreathing", "Hill Giant"
    And the stack resolves
    And Alice casts "Aura Finesse" targeting "Firebreathing", "Gray Ogre"
    And the stack resolves
    Then "Hill Giant" is 4/3
    And "Gray Ogre" is 2/2
