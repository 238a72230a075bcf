Feature: Grasp of Fate

  @answered @model-labelled @proves:grasp-of-fate
  Scenario: After Alice casts Grasp of Fate, Bob has 1 Scathe Zombies in exile
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Plains"
    And Alice has "Grasp of Fate" in hand
    And Bob controls "Scathe Zombies"
    And Carol controls "Dark Heart of the Wood"
    When Alice casts "Grasp of Fate"
    And the stack resolves
    Then Alice is asked "target"
    When Alice answers "target" with "Scathe Zombies", "Dark Heart of the Wood"
    Then Bob has 1 "Scathe Zombies" in exile

  @answered @model-labelled @proves:grasp-of-fate
  Scenario: After Alice casts Grasp of Fate, Alice cannot answer target with Swamp
    Given Alice controls 3 "Plains"
    And Alice has "Grasp of Fate" in hand
    And Bob controls "Savannah Lions", "Swamp"
    When Alice casts "Grasp of Fate"
    And the stack resolves
    Then Alice cannot answer "target" with "Swamp"

  @answered @model-labelled @proves:grasp-of-fate
  Scenario: After Alice casts Grasp of Fate and Bob casts Utter End, Bob controls 1 Craw Wurm
    Given Alice controls 3 "Plains"
    And Alice has "Grasp of Fate" in hand
    And Bob controls "Craw Wurm", "Mountain", 2 "Plains", "Swamp"
    And Bob has "Utter End" in hand
    When Alice casts "Grasp of Fate"
    And the stack resolves
    And Alice answers "target" with "Craw Wurm"
    And Bob casts "Utter End" targeting "Grasp of Fate"
    And the stack resolves
    Then Bob controls 1 "Craw Wurm"
