Feature: Phases and steps that an effect adds

  Background:
    Given the card:
      """
      CARD Test Assault
      COST 0
      TYPE Instant
      SPELL
        untap creature
        extra-steps [combat, main]
      END
      CARD Test Paradox
      COST 0
      TYPE Instant
      SPELL
        extra-steps upkeep, count: 2, after-this-step
      END
      CARD Test Dawn
      COST 0
      TYPE Instant
      SPELL
        extra-steps [untap, upkeep, draw]
      END
      CARD Test Clock
      COST 0
      TYPE Artifact
      TRIGGERED beginning-of(upkeep, you)
        gain-life you, 1
      TRIGGERED beginning-of(combat, you)
        gain-life you, 10
      TRIGGERED beginning-of(postcombat-main, you)
        gain-life you, 100
      END
      """
    And Alice controls "Test Clock"

  @cr:500.8 @cr:505.1a
  Scenario: Phases added to the first main phase come before the usual combat
    Given Alice has "Test Assault" in hand
    When Alice casts "Test Assault"
    And the game advances to Alice's end step
    Then Alice has 240 life

  @cr:500.8
  Scenario: A creature attacks again in an added combat
    Given Alice controls "Hill Giant"
    And Alice has "Test Assault" in hand
    When Alice attacks with "Hill Giant"
    And the game advances to Alice's postcombat main phase
    And the stack resolves
    And Alice casts "Test Assault"
    And the stack resolves
    And the game advances to Alice's beginning of combat
    And the stack resolves
    And Alice attacks with "Hill Giant"
    And the game advances to Alice's end step
    Then Bob has 14 life

  @cr:500.9
  Scenario: Steps are added after the present one
    Given it is Alice's upkeep
    And Alice has "Test Paradox" in hand
    When Alice casts "Test Paradox"
    And the game advances to Alice's draw step
    Then Alice has 22 life

  @cr:500.8
  Scenario: An added beginning phase untaps and draws
    Given it is Alice's postcombat main phase
    And Alice controls tapped "Forest"
    And Alice has "Test Dawn" in hand
    When Alice casts "Test Dawn"
    And the game advances to Alice's end step
    Then Alice has 21 life
    And Alice has 1 card in hand
    And "Forest" is untapped
