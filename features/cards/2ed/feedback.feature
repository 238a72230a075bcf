Feature: Feedback

  @proves:feedback
  Scenario: The enchantment's controller takes 1 damage in his upkeep only
    Given Alice controls 3 "Island"
    And Alice has "Feedback" in hand
    And Alice controls "Castle"
    And Bob controls "Bad Moon", "Sol Ring"
    When Alice casts "Feedback"
    Then Alice is asked "target" with options "Castle", "Bad Moon"
    When Alice answers "target" with "Bad Moon"
    And the stack resolves
    And the turn ends
    And the stack resolves
    Then Bob has 19 life
    And Alice has 20 life
    When the game advances to Alice's precombat main
    Then Bob has 19 life
    And Alice has 20 life

  @proves:feedback
  Scenario: On its controller's own enchantment it hurts her
    Given Alice controls "Feedback", "Bad Moon"
    And "Feedback" is attached to "Bad Moon"
    And "Bad Moon" is owned by Bob
    When the game advances to Alice's upkeep
    And the stack resolves
    Then Alice has 19 life
    And Bob has 20 life

  @proves:feedback
  Scenario: The Aura is the source, and its host's controller is hit, not the owner
    Given the card:
      """
      CARD Test Shield
      TYPE Enchantment
      STATIC
        prevent deals-damage(!Aura)
      END
      """
    And Alice controls "Feedback", "Test Shield"
    And Bob controls "Crusade"
    And "Crusade" is owned by Alice
    And "Feedback" is attached to "Crusade"
    When the game advances to Bob's upkeep
    Then the stack is "Feedback"
    When the stack resolves
    Then Bob has 19 life
    And Alice has 20 life

  @proves:feedback
  Scenario: Feedback hits the player whose upkeep it is, even if its host changes hands in response
    Given Alice controls "Feedback", 5 "Mountain"
    And Alice has "Word of Seizing" in hand
    And Bob controls "Crusade"
    And "Feedback" is attached to "Crusade"
    When the game advances to Bob's upkeep
    And Alice casts "Word of Seizing" targeting "Crusade"
    And the stack resolves
    Then Bob has 19 life
    And Alice has 20 life
