Feature: Divine Intervention

  @proves:divine-intervention @ruling
  Scenario: Two of its controller's upkeeps later, the game is a draw
    Given Alice controls 8 "Plains"
    And Alice has "Divine Intervention", "Ornithopter" in hand
    When Alice casts "Divine Intervention"
    And the stack resolves
    And Alice casts "Ornithopter"
    And the stack resolves
    Then "Divine Intervention" has 2 intervention counters
    And "Ornithopter" has no intervention counters
    When the game advances to Bob's precombat main phase
    Then "Divine Intervention" has 2 intervention counters
    When the game advances to Alice's upkeep
    And the stack resolves
    Then "Divine Intervention" has 1 intervention counter
    And the game is not over
    When the game advances to Alice's upkeep
    And the top of the stack resolves
    Then the stack is "Divine Intervention"
    When the stack resolves
    Then the game is a draw

  @proves:divine-intervention @ruling
  Scenario: Its controller may remove the last counter by any means
    Given Alice controls "Divine Intervention"
    And "Divine Intervention" has 2 intervention counters
    And Alice controls "Vampire Hexmage"
    When Alice activates "Vampire Hexmage" targeting "Divine Intervention"
    And the stack resolves
    Then the game is a draw

  @proves:divine-intervention @ruling
  Scenario: If the opponent removes the last counter, the draw never comes
    Given Alice controls "Divine Intervention"
    And "Divine Intervention" has 2 intervention counters
    And Bob controls "Vampire Hexmage"
    When Bob activates "Vampire Hexmage" targeting "Divine Intervention"
    And the top of the stack resolves
    Then the stack is empty
    When the game advances to Alice's upkeep
    And the stack resolves
    Then "Divine Intervention" has no intervention counters
    And the game is not over

  @proves:divine-intervention
  Scenario: Other kinds of counter, and counters elsewhere, don't matter
    Given Alice controls "Divine Intervention", "Grizzly Bears"
    And "Divine Intervention" has 1 charge counter
    And "Grizzly Bears" has 1 intervention counter
    And Alice controls 2 "Vampire Hexmage"
    When the game advances to Alice's upkeep
    And the stack resolves
    Then "Divine Intervention" has 1 charge counter
    And "Grizzly Bears" has 1 intervention counter
    When Alice activates "Vampire Hexmage" targeting "Divine Intervention"
    And the top of the stack resolves
    Then the stack is empty
    When Alice activates "Vampire Hexmage" targeting "Grizzly Bears"
    And the stack resolves
    Then the game is not over

  @proves:divine-intervention @cr:614.1c
  Scenario: It enters with its counters, and no trigger is needed for that
    Given Alice has "Divine Intervention" in hand
    And Alice has {W}{W}{W}{W}{W}{W}{W}{W} in her mana pool
    When Alice casts "Divine Intervention"
    And the top of the stack resolves
    Then the stack is empty
    And "Divine Intervention" has 2 intervention counters
