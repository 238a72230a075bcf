Feature: Vampire Nighthawk

  @answered @model-labelled @proves:vampire-nighthawk
  Scenario: Vampire Nighthawk has lifelink
    Given Alice controls "Vampire Nighthawk"
    Then "Vampire Nighthawk" has flying
    And "Vampire Nighthawk" has deathtouch
    And "Vampire Nighthawk" has lifelink
