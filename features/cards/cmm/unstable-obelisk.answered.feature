Feature: Unstable Obelisk

  @answered @model-labelled @proves:unstable-obelisk
  Scenario: After Alice taps Unstable Obelisk for {C} and Alice activates ability 2 of Unstable Obelisk, Alice has 1 Craw Wurm in graveyard
    Given Alice controls "Unstable Obelisk", "Craw Wurm", 7 "Forest"
    Then Alice can activate ability 2 of "Unstable Obelisk"
    And Alice can tap "Unstable Obelisk" for {C}
    When Alice taps "Unstable Obelisk" for {C}
    Then Bob has no mana in his mana pool
    And Alice cannot activate ability 2 of "Unstable Obelisk"
    And Alice has {C} in her mana pool
    When the game advances to Alice's precombat main phase
    And Alice activates ability 2 of "Unstable Obelisk" targeting "Craw Wurm"
    Then Alice has 1 "Unstable Obelisk" in graveyard
    When the stack resolves
    Then Alice controls 7 tapped lands
    And Alice has 1 "Craw Wurm" in graveyard
