Feature: Arcane Denial

  @proves:arcane-denial
  Scenario: A second upkeep of the same turn is not the next turn's
    Given the card:
      """
      CARD Second Dawn
      COST 0
      TYPE Instant
      SPELL
        extra-steps [upkeep], after-this-step
      END
      """
    And it is Alice's upkeep
    And Alice controls 2 "Island"
    And Alice has "Arcane Denial", "Second Dawn" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Alice casts "Second Dawn"
    And the stack resolves
    And Bob casts "Shock" targeting Alice
    And Alice casts "Arcane Denial" targeting "Shock"
    And the stack resolves
    And the game advances to Alice's upkeep
    Then Alice has priority
    And it is turn 3
    And "Arcane Denial" triggered 0 times

  @proves:arcane-denial
  Scenario: The draws come in the very next turn, though a third player has left
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Island"
    And Alice has "Arcane Denial" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Bob casts "Shock" targeting Alice
    And Alice casts "Arcane Denial" targeting "Shock"
    And the stack resolves
    And Carol concedes
    And the game advances to Bob's upkeep
    Then Alice is asked "order-triggers"
    When Alice answers "order-triggers" with any order
    And the stack resolves
    And Bob answers "may" with no
    Then Carol loses
    And Alice has 1 card in hand
