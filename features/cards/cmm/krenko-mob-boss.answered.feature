Feature: Krenko, Mob Boss

  @answered @model-labelled @proves:krenko-mob-boss
  Scenario: After Alice activates Krenko, Mob Boss, Bob controls no Goblin Token
    Given Alice controls "Krenko, Mob Boss", "Firdoch Core", "Dryad Arbor"
    And Bob controls 3 "Firdoch Core"
    Then Alice can activate "Krenko, Mob Boss"
    When Alice activates "Krenko, Mob Boss"
    And the stack resolves
    Then Alice controls 2 "Goblin Token"
    And Alice's "Goblin Token" is 1/1
    And Alice's "Goblin Token" is red
    And "Krenko, Mob Boss" is tapped
    And Bob controls no "Goblin Token"
