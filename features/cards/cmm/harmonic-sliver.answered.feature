Feature: Harmonic Sliver

  @answered @model-labelled @proves:harmonic-sliver
  Scenario: After Alice casts Harmonic Sliver, Alice has 1 Seal of Strength in graveyard
    Given Alice controls 2 "Plains", "Forest", "Seal of Strength"
    And Alice has "Harmonic Sliver" in hand
    And Bob controls "Firdoch Core"
    When Alice casts "Harmonic Sliver"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Plains"
    When Alice answers "target" with "Seal of Strength"
    Then Alice has 1 "Seal of Strength" in graveyard

  @answered @model-labelled @proves:harmonic-sliver
  Scenario: Nyxborn Courser has no abilities
    Given Alice controls "Harmonic Sliver", "Nyxborn Courser"
    Then "Nyxborn Courser" has no abilities
