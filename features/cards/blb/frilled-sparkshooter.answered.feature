Feature: Frilled Sparkshooter

  @answered @model-labelled @proves:frilled-sparkshooter
  Scenario: After Alice casts Frilled Sparkshooter, Frilled Sparkshooter has reach
    Given Alice controls 5 "Mountain", "Plains"
    And Alice has "Frilled Sparkshooter", "Lightning Helix" in hand
    When Alice casts "Lightning Helix" targeting Bob
    And the stack resolves
    And Alice casts "Frilled Sparkshooter"
    And the stack resolves
    Then "Frilled Sparkshooter" is 4/4
    And "Frilled Sparkshooter" has menace
    And "Frilled Sparkshooter" has reach

  @answered @model-labelled @proves:frilled-sparkshooter
  Scenario: After Alice casts Frilled Sparkshooter, Frilled Sparkshooter is 3/3
    Given Alice controls 5 "Mountain"
    And Alice has "Frilled Sparkshooter", "Shock" in hand
    When Alice casts "Shock" targeting Alice
    And the stack resolves
    And Alice casts "Frilled Sparkshooter"
    And the stack resolves
    Then "Frilled Sparkshooter" is 3/3

  @answered @model-labelled @proves:frilled-sparkshooter
  Scenario: After Alice casts Frilled Sparkshooter and Bob casts Shock, Frilled Sparkshooter is 3/3
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Mountain"
    And Alice has "Frilled Sparkshooter" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Alice casts "Frilled Sparkshooter"
    And the top of the stack resolves
    And Bob casts "Shock" targeting Carol
    And the stack resolves
    Then "Frilled Sparkshooter" is 3/3

  @answered @model-labelled @proves:frilled-sparkshooter
  Scenario: After Alice casts Frilled Sparkshooter, Frilled Sparkshooter is 4/4
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Mountain"
    And Alice has "Frilled Sparkshooter" in hand
    And Carol controls "Plains", "Mountain"
    And Carol has "Lightning Helix" in hand
    When Carol casts "Lightning Helix" targeting Carol
    And the stack resolves
    And Alice casts "Frilled Sparkshooter"
    And the stack resolves
    Then "Frilled Sparkshooter" is 4/4
