Feature: Perilous Vault

  @answered @model-labelled @proves:perilous-vault
  Scenario: After Alice activates Perilous Vault, Alice controls 5 tapped lands by Bob's precombat main phase
    Given Alice controls "Perilous Vault", 5 "Forest", "Memnite"
    Then Alice can activate "Perilous Vault"
    When Alice activates "Perilous Vault"
    Then Alice has 1 "Perilous Vault" in exile
    When the game advances to Bob's precombat main phase
    Then Alice has 1 "Memnite" in exile
    And Alice controls 5 tapped lands

  @answered @model-labelled @proves:perilous-vault
  Scenario: Alice cannot activate Perilous Vault
    Given Alice controls tapped "Perilous Vault", 5 "Forest"
    Then Alice cannot activate "Perilous Vault"
