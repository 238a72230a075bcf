Feature: A battle is not a planeswalker

  Background:
    Given the players are Alice, Bob and Carol
    And Alice controls "Invasion of Moag"
    And "Invasion of Moag" is protected by Carol
    And Bob controls "Serra Angel"

  @proves:sandwurm-convergence
  Scenario: Sandwurm Convergence doesn't guard its controller's battle
    Given it is Bob's precombat main phase
    And Alice controls "Sandwurm Convergence"
    Then Bob can attack "Invasion of Moag" with "Serra Angel"

  @proves:spectral-grasp
  Scenario: Spectral Grasp doesn't guard its controller's battle
    Given it is Bob's precombat main phase
    And Alice controls "Spectral Grasp"
    And "Spectral Grasp" is attached to "Serra Angel"
    Then Bob can attack "Invasion of Moag" with "Serra Angel"

  @proves:promise-of-loyalty
  Scenario: Promise of Loyalty doesn't guard its caster's battle
    Given Alice controls 5 "Plains"
    And Alice has "Promise of Loyalty" in hand
    When Alice casts "Promise of Loyalty"
    And the stack resolves
    And the game advances to Bob's precombat main phase
    Then Bob can attack "Invasion of Moag" with "Serra Angel"
