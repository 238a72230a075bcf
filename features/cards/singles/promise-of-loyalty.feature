Feature: Promise of Loyalty

  @proves:promise-of-loyalty
  Scenario: Each counter is put on by the creature's controller
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Plains"
    And Alice has "Promise of Loyalty" in hand
    And Bob controls "Grizzly Bears"
    And Carol controls "Vorinclex, Monstrous Raider"
    And "Vorinclex, Monstrous Raider" is owned by Bob
    When Alice casts "Promise of Loyalty"
    And the stack resolves
    Then "Vorinclex, Monstrous Raider" has 2 vow counters
    And "Grizzly Bears" has no counters

  @proves:promise-of-loyalty
  Scenario: Without its vow counter the creature may attack, whatever other counters it has
    Given the card:
      """
      CARD Vow Breaker
      COST 0
      TYPE Artifact
      ACTIVATED {0}
        target $creature, creature
        remove-counters $creature, kind: vow
      END
      """
    And Alice controls 5 "Plains"
    And Alice has "Promise of Loyalty" in hand
    And Bob controls "Grizzly Bears", "Vow Breaker"
    And "Grizzly Bears" has 1 +1/+1 counter
    When Alice casts "Promise of Loyalty"
    And the game advances to Bob's precombat main phase
    Then Bob cannot attack with "Grizzly Bears" because of restriction
    When Bob activates "Vow Breaker" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob can attack with "Grizzly Bears"
