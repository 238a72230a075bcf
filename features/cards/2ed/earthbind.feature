Feature: Earthbind

  @proves:earthbind
  Scenario: A flier takes 2 damage and is grounded for as long as the Aura stays
    Given Alice has "Earthbind", "Disenchant" in hand
    And Alice controls 3 "Plateau"
    And Bob controls "Air Elemental", "Serra Angel"
    Then Alice cannot cast "Earthbind" targeting "Plateau" because of target
    When Alice casts "Earthbind" targeting "Air Elemental"
    And the stack resolves
    Then "Air Elemental" has 2 damage
    And "Serra Angel" has flying
    And "Serra Angel" has 0 damage
    When the turn ends
    Then "Air Elemental" does not have flying
    When Alice casts "Disenchant" targeting "Earthbind"
    And the stack resolves
    Then "Air Elemental" has flying

  @proves:earthbind
  Scenario: On a creature without flying it doesn't trigger, then or later
    Given Alice has "Earthbind", "Flight" in hand
    And Alice controls 2 "Volcanic Island"
    And Bob controls "Hill Giant", "Serra Angel"
    When Alice casts "Earthbind" targeting "Hill Giant"
    And the stack resolves
    And Alice casts "Flight" targeting "Hill Giant"
    And the stack resolves
    Then "Earthbind" triggered 0 times
    And "Hill Giant" has flying
    And "Hill Giant" has 0 damage

  @proves:earthbind @ruling
  Scenario: Flying gained afterwards works
    Given Alice has "Earthbind", "Flight" in hand
    And Alice controls 2 "Volcanic Island"
    And Bob controls "Air Elemental"
    When Alice casts "Earthbind" targeting "Air Elemental"
    And the stack resolves
    And Alice casts "Flight" targeting "Air Elemental"
    And the stack resolves
    Then "Air Elemental" has flying
    And "Air Elemental" has 2 damage

  @proves:earthbind @cr:613.7a
  Scenario: Flying gained in response to the trigger is lost too
    Given Alice has "Earthbind", "Jump" in hand
    And Alice controls 2 "Volcanic Island"
    And Bob controls "Air Elemental"
    When Alice casts "Earthbind" targeting "Air Elemental"
    And the top of the stack resolves
    And Alice casts "Jump" targeting "Air Elemental"
    And the stack resolves
    Then "Air Elemental" does not have flying

  @proves:earthbind
  Scenario: With the Aura destroyed in response, the damage is still dealt
    Given Alice has "Earthbind", "Disenchant" in hand
    And Alice controls 3 "Plateau"
    And Bob controls "Air Elemental"
    When Alice casts "Earthbind" targeting "Air Elemental"
    And the top of the stack resolves
    And Alice casts "Disenchant" targeting "Earthbind"
    And the stack resolves
    Then "Air Elemental" has 2 damage
    And "Air Elemental" has flying

  @proves:earthbind
  Scenario: The Aura deals the damage, not the creature
    Given Alice controls "Mountain", "Plains"
    And Alice has "Earthbind", "Ethereal Haze" in hand
    And Bob controls "Air Elemental"
    When Alice casts "Ethereal Haze"
    And the stack resolves
    And Alice casts "Earthbind" targeting "Air Elemental"
    And the stack resolves
    Then "Air Elemental" has 2 damage

  @proves:earthbind @cr:603.4
  Scenario: It does nothing if the creature loses flying in response
    Given Alice controls "Mountain"
    And Alice has "Earthbind" in hand
    And Bob controls "Air Elemental", 2 "Forest"
    And Bob has "Whiteout" in hand
    When Alice casts "Earthbind" targeting "Air Elemental"
    And the top of the stack resolves
    And Bob casts "Whiteout"
    And the stack resolves
    Then "Air Elemental" has no damage
    When the turn ends
    Then "Air Elemental" has flying
