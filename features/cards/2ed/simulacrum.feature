Feature: Simulacrum

  @proves:simulacrum @ruling
  Scenario: You regain this turn's damage and your creature is dealt as much
    Given Alice has "Simulacrum", 2 "Lightning Bolt" in hand
    And Alice has {R}{R} in her mana pool
    And Alice controls 2 "Swamp", "Wall of Stone", "Gray Ogre"
    And Bob controls "Hill Giant"
    Then Alice cannot cast "Simulacrum" targeting "Hill Giant" because of target
    And Alice cannot cast "Simulacrum" targeting "Swamp" because of target
    When Alice casts "Lightning Bolt" targeting Alice
    And Alice casts "Lightning Bolt" targeting Bob
    And the stack resolves
    And Alice casts "Simulacrum" targeting "Wall of Stone"
    And the stack resolves
    Then Alice has 20 life
    And Bob has 17 life
    And "Wall of Stone" has 3 damage
    And "Gray Ogre" has 0 damage

  @proves:simulacrum @ruling
  Scenario: Combat damage counts, but lost life and earlier turns don't
    Given Alice controls "Hill Giant", "Gray Ogre"
    And Alice has "Blood Pact" in hand
    And Bob controls 2 "Swamp", "Wall of Stone"
    And Bob has "Simulacrum" in hand
    And Alice controls "Prodigal Sorcerer", 3 "Swamp"
    And it is Bob's end step
    When Alice activates "Prodigal Sorcerer" targeting Bob
    And the stack resolves
    And the game advances to Alice's precombat main
    And Alice casts "Blood Pact" targeting Bob
    And the stack resolves
    And Alice attacks with "Hill Giant", "Gray Ogre"
    And combat ends
    And Bob casts "Simulacrum" targeting "Wall of Stone"
    And the stack resolves
    Then Bob has 17 life
    And "Wall of Stone" has 5 damage

  @proves:simulacrum @ruling
  Scenario: The new damage comes from Simulacrum, not from the first source
    Given Alice has "Simulacrum", "Psionic Blast" in hand
    And Alice controls 5 "Underground Sea", "Hill Giant", "Blue Ward"
    And "Blue Ward" is attached to "Hill Giant"
    When Alice casts "Psionic Blast" targeting Bob
    And the stack resolves
    And Alice casts "Simulacrum" targeting "Hill Giant"
    And the stack resolves
    Then Alice has 20 life
    And "Hill Giant" has 2 damage
