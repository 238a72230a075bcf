Feature: The One Ring

  @proves:the-one-ring
  Scenario: It doesn't trigger if it wasn't cast
    Given Alice controls 4 "Plains"
    And Alice has "Refurbish" in hand
    And Alice has "The One Ring" in graveyard
    When Alice casts "Refurbish" targeting "The One Ring" in graveyard
    And the stack resolves
    Then "The One Ring" triggered 0 times

  @proves:the-one-ring
  Scenario: It doesn't trigger for a player who took the spell
    Given Alice controls 4 "Plains"
    And Alice has "The One Ring" in hand
    And Bob controls 6 "Island"
    And Bob has "Aethersnatch" in hand
    When Alice casts "The One Ring"
    And Bob casts "Aethersnatch" targeting "The One Ring"
    And the stack resolves
    Then Bob controls "The One Ring"
    And "The One Ring" triggered 0 times

  @proves:the-one-ring
  Scenario: The protection covers the Ring itself, and lasts until its controller's next turn
    Given the card:
      """
      CARD Backfire Rod
      COST 0
      TYPE Artifact
      ACTIVATED {0}
        target $artifact, other & artifact
        damage $artifact, 2, you
      END
      """
    And Alice controls 4 "Plains", "Backfire Rod"
    And Alice has "The One Ring" in hand
    When Alice casts "The One Ring"
    And the game advances to Bob's precombat main phase
    And Alice activates "Backfire Rod" targeting "The One Ring"
    And the stack resolves
    Then Alice has 20 life
    When the game advances to Alice's precombat main phase
    And Alice activates "Backfire Rod" targeting "The One Ring"
    And the stack resolves
    Then Alice has 18 life
