Feature: Sandwurm Convergence

  @answered @model-labelled @proves:sandwurm-convergence
  Scenario: After Alice casts Sandwurm Convergence, Alice controls 1 Wurm Token by Alice's beginning of combat
    Given Alice controls 8 "Forest", "Scryb Sprites", "Jace Beleren"
    And Alice has "Sandwurm Convergence" in hand
    And Bob controls "Air Elemental", "Jace Beleren"
    When Alice casts "Sandwurm Convergence"
    And the stack resolves
    Then Alice can attack with "Scryb Sprites"
    And Alice can attack Bob's "Jace Beleren" with "Scryb Sprites"
    When the game advances to Bob's precombat main phase
    Then Alice controls 1 "Wurm Token"
    And Alice's "Wurm Token" is 5/5
    And Bob cannot attack Alice's "Jace Beleren" with "Air Elemental"
    And Alice's "Wurm Token" is green
    And Bob controls no "Wurm Token"
    And Bob cannot attack with "Air Elemental"
    When the game advances to Alice's beginning of combat
    Then Alice controls 1 "Wurm Token"

  @answered @model-labelled @proves:sandwurm-convergence
  Scenario: After Alice casts Sandwurm Convergence, Bob can attack with Memnite, Craw Wurm by Bob's beginning of combat
    Given Alice controls 8 "Forest"
    And Alice has "Sandwurm Convergence" in hand
    And Bob controls "Memnite", "Craw Wurm"
    When Alice casts "Sandwurm Convergence"
    And the game advances to Bob's beginning of combat
    Then Bob can attack with "Memnite", "Craw Wurm"
