Feature: Deadlock Trap

  @proves:deadlock-trap
  Scenario: It enters tapped, with two energy
    Given Alice controls 3 "Plains"
    And Alice has "Deadlock Trap", "Ornithopter" in hand
    When Alice casts "Deadlock Trap"
    And the stack resolves
    And Alice casts "Ornithopter"
    And the stack resolves
    Then "Deadlock Trap" is tapped
    And "Ornithopter" is untapped
    And Alice has 2 energy
    And Bob has 0 energy

  @proves:deadlock-trap @ruling
  Scenario: It taps a creature and locks its abilities for the turn
    Given Alice controls "Deadlock Trap"
    And Alice has 2 energy
    And Bob controls "Shivan Dragon", "Frozen Shade", "Mountain", "Swamp"
    Then Alice cannot activate "Deadlock Trap" targeting "Mountain" because of target
    When Alice activates "Deadlock Trap" targeting "Shivan Dragon"
    And the stack resolves
    Then "Shivan Dragon" is tapped
    And "Deadlock Trap" is tapped
    And Alice has 1 energy
    And Bob cannot activate "Shivan Dragon" because of restriction
    And Bob can activate "Frozen Shade"
    When the turn ends
    Then Bob can activate "Shivan Dragon"

  @proves:deadlock-trap @ruling
  Scenario: A keyword such as crew is locked too, even your own
    Given Alice controls "Deadlock Trap", "Sky Skiff", "Grizzly Bears", "Hill Giant"
    And Alice has 1 energy
    When Alice crews "Sky Skiff" with "Grizzly Bears"
    And the stack resolves
    And Alice activates "Deadlock Trap" targeting "Sky Skiff"
    And the stack resolves
    Then Alice cannot crew "Sky Skiff" with "Hill Giant" because of restriction

  @proves:deadlock-trap @ruling
  Scenario: A tapped planeswalker can be attacked
    Given Alice controls "Deadlock Trap", "Grizzly Bears"
    And Alice has 1 energy
    And Bob controls "Saheeli Rai"
    When Alice activates "Deadlock Trap" targeting "Saheeli Rai"
    And the stack resolves
    And Alice attacks "Saheeli Rai" with "Grizzly Bears"
    And combat ends
    Then "Saheeli Rai" is tapped
    And "Saheeli Rai" has 1 loyalty counter

  @proves:deadlock-trap @ruling
  Scenario: A new planeswalker acts before it can be stopped, and the ability still resolves
    Given Alice controls 6 "Forest"
    And Alice has "Nissa, Nature's Artisan" in hand
    And Bob controls "Deadlock Trap"
    And Bob has 1 energy
    When Alice casts "Nissa, Nature's Artisan"
    And the stack resolves
    Then Alice has priority
    When Alice activates ability 1 of "Nissa, Nature's Artisan"
    And Bob activates "Deadlock Trap" targeting "Nissa, Nature's Artisan"
    And the stack resolves
    Then Alice has 23 life

  @proves:deadlock-trap @ruling
  Scenario: Untapped again, the creature attacks, but its abilities stay locked
    Given Alice controls "Shivan Dragon", "Forest", "Mountain"
    And Alice has "Ornamental Courage" in hand
    And Bob controls "Deadlock Trap"
    And Bob has 1 energy
    When Bob activates "Deadlock Trap" targeting "Shivan Dragon"
    And the stack resolves
    And Alice casts "Ornamental Courage" targeting "Shivan Dragon"
    And the stack resolves
    Then Alice can attack with "Shivan Dragon"
    And Alice cannot activate "Shivan Dragon" because of restriction

  @proves:deadlock-trap
  Scenario: Mana abilities are locked too
    Given Alice controls "Deadlock Trap", 2 "Forest"
    And Alice has 1 energy
    And Alice has "Ornamental Courage" in hand
    And Bob controls "Llanowar Elves"
    When Alice activates "Deadlock Trap" targeting "Llanowar Elves"
    And the stack resolves
    And Alice casts "Ornamental Courage" targeting "Llanowar Elves"
    And the stack resolves
    Then "Llanowar Elves" is untapped
    And Bob cannot tap "Llanowar Elves" for {G} because of restriction

  @proves:deadlock-trap @ruling
  Scenario: The target can be used in response
    Given Alice controls "Deadlock Trap"
    And Alice has 1 energy
    And Bob controls "Prodigal Sorcerer"
    When Alice activates "Deadlock Trap" targeting "Prodigal Sorcerer"
    And Bob activates "Prodigal Sorcerer" targeting Alice
    And the stack resolves
    Then Alice has 19 life

  @proves:deadlock-trap @cr:614.1d
  Scenario: It enters tapped, and no trigger is needed for that
    Given Alice has "Deadlock Trap" in hand
    And Alice has {C}{C}{C} in her mana pool
    When Alice casts "Deadlock Trap"
    And the top of the stack resolves
    Then the stack is "Deadlock Trap"
    And "Deadlock Trap" is tapped

  @proves:deadlock-trap
  Scenario: Only the target is affected
    Given Alice controls "Deadlock Trap"
    And Alice has 1 energy
    And Bob controls "Grizzly Bears", "Hill Giant"
    When Alice activates "Deadlock Trap" targeting "Hill Giant"
    And the stack resolves
    Then "Hill Giant" is tapped
    And "Grizzly Bears" is untapped
