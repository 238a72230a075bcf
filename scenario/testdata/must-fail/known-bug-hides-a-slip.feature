# message names: add above it: Then Alice can cast "Giant Growth"
Feature: This must fail

  @known-bug
  Scenario: The card was never given, which is no bug in the engine
    Given Alice controls "Forest"
    When Alice casts "Giant Growth"
    Then Alice has 20 life
