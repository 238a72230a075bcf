Feature: Scourge of the Throne

  @proves:scourge-of-the-throne
  Scenario: A planeswalker is not the player with the most life, even when nobody has any
    Given Alice controls "Scourge of the Throne", "Platinum Angel"
    And Bob controls "Jace Beleren", "Platinum Angel"
    And Alice has 0 life
    And Bob has 0 life
    When Alice attacks "Jace Beleren" with "Scourge of the Throne"
    Then the stack is empty
    And "Scourge of the Throne" triggered 0 times
    And it is Alice's declare attackers step

  @proves:scourge-of-the-throne
  Scenario: The ability works for the attacked player too, if that player controls it
    Given the card:
      """
      CARD Test Mimicry
      COST 0
      TYPE Instant
      SPELL
        target $ability, ability-of(creature)
        copy-spell $ability
        counter $ability
      END
      """
    And Alice controls "Scourge of the Throne"
    And Bob has "Test Mimicry" in hand
    When Alice attacks with "Scourge of the Throne"
    And Alice answers "order-triggers" with "Scourge of the Throne", "Scourge of the Throne"
    And the top of the stack resolves
    And Bob casts "Test Mimicry" targeting "Scourge of the Throne"
    And the stack resolves
    Then "Scourge of the Throne" is untapped
    And it is Alice's declare attackers step
