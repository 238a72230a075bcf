Feature: Angel of Vitality

  @answered @model-labelled @proves:angel-of-vitality
  Scenario: After Bob casts Lightning Helix targeting Bob, Alice has 25 life
    Given Alice controls "Angel of Vitality", 2 "Plains"
    And Alice has "Sacred Nectar" in hand
    And Bob controls "Plains", "Mountain"
    And Bob has "Lightning Helix" in hand
    Then "Angel of Vitality" is 2/2
    And "Angel of Vitality" has flying
    When Alice casts "Sacred Nectar"
    And Bob casts "Lightning Helix" targeting Bob
    And the stack resolves
    Then "Angel of Vitality" is 4/4
    And Bob has 20 life
    And Alice has 25 life

  @answered @model-labelled @proves:angel-of-vitality
  Scenario: After Alice casts Lightning Helix targeting Angel of Vitality, Alice has 1 Angel of Vitality in graveyard
    Given Alice controls "Angel of Vitality", "Plains", "Mountain"
    And Alice has "Lightning Helix" in hand
    When Alice casts "Lightning Helix" targeting "Angel of Vitality"
    And the stack resolves
    Then Alice has 1 "Angel of Vitality" in graveyard
