@proves:janjeet-sentry
Feature: Janjeet Sentry

  Scenario: Entering gives its controller 2 energy
    Given Alice has "Janjeet Sentry" in hand
    And Alice has {C}{C}{U} in her mana pool
    When Alice casts "Janjeet Sentry"
    And the stack resolves
    Then Alice has 2 energy
    And Bob has 0 energy

  Scenario: Another creature entering does not trigger it
    Given Alice controls "Janjeet Sentry"
    And Alice has "Grizzly Bears" in hand
    And Alice has {C}{G} in her mana pool
    When Alice casts "Grizzly Bears"
    And the stack resolves
    Then "Janjeet Sentry" triggered 0 times

  Scenario: Tapping it and two energy taps a creature
    Given Alice controls "Janjeet Sentry"
    And Bob controls "Hill Giant", "Forest"
    And Alice has 3 energy
    Then Alice cannot activate "Janjeet Sentry" targeting "Forest" because of target
    When Alice activates "Janjeet Sentry" targeting "Hill Giant"
    And the stack resolves
    And Alice answers "may" with yes
    Then "Hill Giant" is tapped
    And "Janjeet Sentry" is tapped
    And Alice has 1 energy

  Scenario: It untaps an artifact
    Given Alice controls "Janjeet Sentry", tapped "Sol Ring"
    And Alice has 2 energy
    When Alice activates "Janjeet Sentry" targeting "Sol Ring"
    And the stack resolves
    And Alice answers "may" with yes
    Then "Sol Ring" is untapped

  Scenario: It may do neither
    Given Alice controls "Janjeet Sentry"
    And Bob controls "Hill Giant"
    And Alice has 2 energy
    When Alice activates "Janjeet Sentry" targeting "Hill Giant"
    And the stack resolves
    And Alice answers "may" with no
    Then "Hill Giant" is untapped

  @proves:janjeet-sentry
  Scenario: Tapping leaves other permanents untapped
    Given Alice controls "Janjeet Sentry"
    And Alice has 2 energy
    And Bob controls "Grizzly Bears", "Hill Giant"
    When Alice activates "Janjeet Sentry" targeting "Hill Giant"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has priority
    And "Hill Giant" is tapped
    And "Grizzly Bears" is untapped

  @proves:janjeet-sentry
  Scenario: Untapping leaves other permanents tapped
    Given Alice controls "Janjeet Sentry"
    And Alice has 2 energy
    And Bob controls tapped "Grizzly Bears", tapped "Hill Giant"
    When Alice activates "Janjeet Sentry" targeting "Hill Giant"
    And the stack resolves
    And Alice answers "may" with yes
    Then "Hill Giant" is untapped
    And "Grizzly Bears" is tapped
