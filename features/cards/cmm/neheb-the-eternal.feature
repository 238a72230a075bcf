Feature: Neheb, the Eternal

  @proves:neheb-the-eternal
  Scenario: An opponent's copy of the ability counts each of that player's opponents
    Given the players are Alice, Bob and Carol
    And the card:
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
    And Alice controls "Neheb, the Eternal"
    And Bob has "Test Mimicry" in hand
    And Carol controls "Mountain"
    And Carol has "Shock" in hand
    When Carol casts "Shock" targeting Carol
    And the game advances to Alice's postcombat main phase
    And Bob casts "Test Mimicry" targeting "Neheb, the Eternal"
    And the stack resolves
    Then Bob has {R}{R} in his mana pool
