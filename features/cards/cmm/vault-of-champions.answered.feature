Feature: Vault of Champions

  @answered @model-labelled @proves:vault-of-champions
  Scenario: After Alice plays Vault of Champions and Alice taps Vault of Champions for {W}, Vault of Champions is tapped
    Given Alice has "Vault of Champions" in hand
    When Alice plays "Vault of Champions"
    Then "Vault of Champions" is tapped
    When the game advances to Alice's precombat main phase
    Then Alice can tap "Vault of Champions" for {W}
    And Alice can tap "Vault of Champions" for {B}
    When Alice taps "Vault of Champions" for {W}
    Then Alice has {W} in her mana pool
    And "Vault of Champions" is tapped

  @answered @model-labelled @proves:vault-of-champions
  Scenario: After Alice plays Vault of Champions, Vault of Champions is untapped
    Given the players are Alice, Bob and Carol
    And Alice has "Vault of Champions" in hand
    When Alice plays "Vault of Champions"
    Then "Vault of Champions" is untapped

  @answered @model-labelled @proves:vault-of-champions
  Scenario: After Alice casts Bake into a Pie targeting Obsianus Golem, Vault of Champions is tapped
    Given Alice controls "Vault of Champions", "Forest", 3 "Swamp"
    And Alice has "Bake into a Pie" in hand
    And Bob controls "Obsianus Golem"
    When Alice casts "Bake into a Pie" targeting "Obsianus Golem"
    Then "Vault of Champions" is tapped
    And Alice has priority
