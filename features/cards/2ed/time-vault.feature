@proves:time-vault
Feature: Time Vault

  Scenario: It enters tapped, and other permanents don't
    Given Alice controls 2 "Forest"
    And Alice has "Time Vault", "Mox Jet" in hand
    When Alice casts "Time Vault"
    And the stack resolves
    And Alice casts "Mox Jet"
    And the stack resolves
    Then "Time Vault" is tapped
    And "Mox Jet" is untapped

  Scenario: Tapping it gives an extra turn, in which it stays tapped
    Given Alice controls "Time Vault", tapped "Sol Ring"
    When Alice activates "Time Vault"
    And the stack resolves
    And the turn ends
    Then Alice is asked "may"
    When Alice answers "may" with no
    Then it is Alice's upkeep
    And "Time Vault" is tapped
    And "Sol Ring" is untapped
    When the turn ends
    Then it is Bob's upkeep
    When the turn ends
    Then Alice is asked "may"

  @ruling
  Scenario: Skipping a turn untaps it
    Given it is Bob's end
    And Alice controls tapped "Time Vault", tapped "Sol Ring"
    When the turn ends
    And Alice answers "may" with yes
    Then it is Bob's upkeep
    And "Time Vault" is untapped
    And "Sol Ring" is tapped

  @ruling
  Scenario: Untapped, it offers no skip
    Given it is Bob's end
    And Alice controls "Time Vault", tapped "Sol Ring"
    When the turn ends
    Then it is Alice's upkeep
    And Alice was never asked "may"

  Scenario: Other effects can untap it
    Given Alice controls tapped "Time Vault", 2 "Island"
    And Alice has "Dramatic Reversal" in hand
    When Alice casts "Dramatic Reversal"
    And the stack resolves
    Then "Time Vault" is untapped

  @ruling
  Scenario: One skipped turn untaps only one of two Vaults
    Given it is Bob's end
    And Alice controls 2 tapped "Time Vault"
    And Alice will answer "replacement" with "Time Vault"
    When the turn ends
    And Alice answers "may" with yes
    Then it is Bob's upkeep
    And Alice controls 1 tapped "Time Vault"

  @ruling
  Scenario: The extra turn made last is taken first
    Given Alice controls "Time Vault"
    And Bob controls "Time Vault"
    When Alice activates "Time Vault"
    And the stack resolves
    And Bob activates "Time Vault"
    And the stack resolves
    And the turn ends
    And Bob answers "may" with no
    Then it is Bob's upkeep
    When the turn ends
    And Alice answers "may" with no
    Then it is Alice's upkeep
    When the turn ends
    And Bob answers "may" with no
    Then it is Bob's upkeep

  @ruling
  Scenario: Two activations give two extra turns, and no turn has to be skipped for them
    Given Alice controls "Time Vault", "Island"
    And Alice has "Twiddle" in hand
    When Alice activates "Time Vault"
    And the stack resolves
    And Alice casts "Twiddle" targeting "Time Vault"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "mode" with 2
    And Alice activates "Time Vault"
    And the stack resolves
    And the turn ends
    And Alice answers "may" with no
    Then it is Alice's upkeep
    When the turn ends
    And Alice answers "may" with no
    Then it is Alice's upkeep
    When the turn ends
    Then it is Bob's upkeep
    When the turn ends
    And Alice answers "may" with no
    Then it is Alice's upkeep

  @proves:time-vault @cr:614.1d
  Scenario: It enters tapped, and no trigger is needed for that
    Given Alice has "Time Vault" in hand
    And Alice has {C}{C} in her mana pool
    When Alice casts "Time Vault"
    And the top of the stack resolves
    Then the stack is empty
    And "Time Vault" is tapped
