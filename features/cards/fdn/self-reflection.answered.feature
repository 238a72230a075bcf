Feature: Self-Reflection

  @answered @model-labelled @proves:self-reflection
  Scenario: After Alice casts Self-Reflection in graveyard using flashback targeting Zombie Token, Bob controls no Zombie Token
    Given Alice controls 4 "Island", "Zombie Token of Moan of the Unhallowed"
    And Alice has "Self-Reflection" in graveyard
    And Bob controls "Dryad Arbor"
    Then Alice can cast "Self-Reflection" in graveyard using flashback targeting "Zombie Token"
    And Alice cannot cast "Self-Reflection" in graveyard using flashback targeting "Island"
    And Alice cannot cast "Self-Reflection" in graveyard using flashback targeting "Dryad Arbor"
    When Alice casts "Self-Reflection" in graveyard using flashback targeting "Zombie Token"
    And the stack resolves
    Then Alice controls 2 "Zombie Token"
    And Alice controls 4 tapped lands
    And Bob controls no "Zombie Token"
