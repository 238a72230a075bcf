Feature: Thornvault Forager

  @answered @model-labelled @proves:thornvault-forager
  Scenario: After Alice taps Thornvault Forager for {U}{B}, Alice has priority
    Given Alice controls "Thornvault Forager", "Food Token of Bake into a Pie"
    When Alice taps "Thornvault Forager" for {U}{B}
    Then Alice has priority

  @answered @model-labelled @proves:thornvault-forager
  Scenario: After Alice taps Thornvault Forager for {U}{U}, Alice has priority
    Given Alice controls "Thornvault Forager"
    And Alice has "Scathe Zombies", "Reach Through Mists", "Obsianus Golem" in graveyard
    When Alice taps "Thornvault Forager" for {U}{U}
    Then Alice has priority
