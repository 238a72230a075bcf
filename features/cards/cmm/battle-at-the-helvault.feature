Feature: Battle at the Helvault

  @proves:battle-at-the-helvault
  Scenario: Just one Angel enters
    Given it is Alice's upkeep
    And Alice controls "Battle at the Helvault", "Soul Warden"
    And "Battle at the Helvault" has 2 lore counters
    When the game advances to Alice's precombat main phase
    And the stack resolves
    Then Alice has 21 life
