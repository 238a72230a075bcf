Feature: Battle for Bretagard

  @proves:battle-for-bretagard
  Scenario: An enchantment token can't be copied
    Given it is Alice's upkeep
    And Alice controls "Battle for Bretagard", "Shard Token", "Saproling Token of Sprout"
    And "Battle for Bretagard" has 2 lore counters
    When the game advances to Alice's precombat main phase
    And the stack resolves
    Then Alice can answer "choose" with "Saproling Token"
    And Alice cannot answer "choose" with "Shard Token"
