Feature: Arcane Lighthouse

  @proves:arcane-lighthouse
  Scenario: Only the creatures of opponents are exposed, and only for the turn
    Given the players are Alice, Bob and Carol
    And the card:
      """
      CARD Test Vault
      TYPE Artifact
      KEYWORD hexproof
      END
      """
    And Alice controls "Arcane Lighthouse", "Forest", "Slippery Bogle"
    And Bob controls "Gladecover Scout", "Test Vault"
    And Carol controls "Elvish Lookout"
    When Alice activates ability 2 of "Arcane Lighthouse"
    And the stack resolves
    Then "Gladecover Scout" does not have hexproof
    And "Elvish Lookout" does not have shroud
    And "Slippery Bogle" has hexproof
    And "Test Vault" has hexproof
    When the turn ends
    Then "Gladecover Scout" has hexproof

  @proves:arcane-lighthouse
  Scenario: They can't gain either ability afterwards
    Given Alice controls "Arcane Lighthouse", "Forest"
    And Bob controls "Grizzly Bears", "Forest", 2 "Island"
    And Bob has "Ranger's Guile", "Mage's Guile" in hand
    When Alice activates ability 2 of "Arcane Lighthouse"
    And the stack resolves
    And Bob casts "Ranger's Guile" targeting "Grizzly Bears"
    And the stack resolves
    And Bob casts "Mage's Guile" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 3/3
    And "Grizzly Bears" does not have hexproof
    And "Grizzly Bears" does not have shroud
