@proves:regeneration
Feature: Regeneration

  Scenario: On any creature, only the Aura's controller can use it
    Given Alice controls 3 "Forest", "Hill Giant"
    And Alice has "Regeneration" in hand
    And Bob controls "Grizzly Bears"
    Then Alice cannot cast "Regeneration" targeting "Forest" because of target
    And Alice can cast "Regeneration" targeting "Hill Giant"
    When Alice casts "Regeneration" targeting "Grizzly Bears"
    And the stack resolves
    Then "Regeneration" is attached to "Grizzly Bears"
    And Alice can activate "Regeneration"
    And Bob cannot activate Alice's "Regeneration"

  Scenario: The shield saves the enchanted creature and no other
    Given Alice controls "Forest", "Grizzly Bears", "Gray Ogre", "Regeneration"
    And "Regeneration" is attached to "Grizzly Bears"
    And Alice has "Earthquake" in hand
    And Alice has {R}{R}{R} in her mana pool
    When Alice activates "Regeneration"
    And the stack resolves
    And Alice casts "Earthquake" with X=2
    And the stack resolves
    Then "Grizzly Bears" is tapped
    And Alice has "Gray Ogre" in graveyard
    And "Forest" is tapped

  Scenario: The mana must be green
    Given Alice controls "Island", "Grizzly Bears", "Regeneration"
    And "Regeneration" is attached to "Grizzly Bears"
    Then Alice cannot activate "Regeneration" because of cost

  Scenario: It still works if the Aura is destroyed in response
    Given Alice controls "Forest", "Grizzly Bears", "Regeneration"
    And "Regeneration" is attached to "Grizzly Bears"
    And Bob controls 2 "Plains", "Mountain"
    And Bob has "Disenchant", "Lightning Bolt" in hand
    When Alice activates "Regeneration"
    And Bob casts "Disenchant" targeting "Regeneration"
    And the stack resolves
    And Bob casts "Lightning Bolt" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is tapped
