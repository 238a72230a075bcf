@proves:instill-energy
Feature: Instill Energy

  Scenario: The creature can attack at once, but has no haste for its tap abilities
    Given Alice controls "Forest", "Prodigal Sorcerer", "Grizzly Bears"
    And "Prodigal Sorcerer" is summoning sick
    And "Grizzly Bears" is summoning sick
    And Alice has "Instill Energy" in hand
    Then Alice cannot cast "Instill Energy" targeting "Forest" because of target
    When Alice casts "Instill Energy" targeting "Prodigal Sorcerer"
    And the stack resolves
    Then Alice can attack with "Prodigal Sorcerer"
    And Alice cannot attack with "Grizzly Bears"
    And Alice cannot activate "Prodigal Sorcerer"

  @ruling
  Scenario: It untaps the creature as the ability resolves, once in each of its controller's turns
    Given Alice controls tapped "Grizzly Bears", tapped "Hill Giant", "Instill Energy"
    And "Instill Energy" is attached to "Grizzly Bears"
    When Alice activates "Instill Energy"
    Then "Grizzly Bears" is tapped
    When the stack resolves
    Then "Grizzly Bears" is untapped
    And "Hill Giant" is tapped
    And Alice cannot activate "Instill Energy" because of restriction
    When the turn ends
    Then Alice cannot activate "Instill Energy" because of timing
    When the turn ends
    Then Alice can activate "Instill Energy"

  @ruling
  Scenario: It untaps an opponent's creature in the Aura's controller's turn
    Given Alice controls "Forest"
    And Alice has "Instill Energy" in hand
    And Bob controls tapped "Grizzly Bears"
    When Alice casts "Instill Energy" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob cannot activate Alice's "Instill Energy"
    When Alice activates "Instill Energy"
    And the stack resolves
    Then "Grizzly Bears" is untapped

  @ruling
  Scenario: What holds the creature down in the untap step doesn't stop it
    Given Alice controls tapped "Hill Giant", "Instill Energy", "Meekstone"
    And "Instill Energy" is attached to "Hill Giant"
    When Alice activates "Instill Energy"
    And the stack resolves
    Then "Hill Giant" is untapped
