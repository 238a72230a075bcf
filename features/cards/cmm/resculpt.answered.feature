Feature: Resculpt

  @answered @model-labelled @proves:resculpt
  Scenario: After Alice casts Resculpt targeting Air Elemental, Alice controls no Elemental Token by Bob's upkeep
    Given Alice controls 2 "Island", "Sky Skiff"
    And Alice has "Resculpt" in hand
    And Bob controls "Air Elemental"
    Then Alice cannot cast "Resculpt" targeting "Island"
    And Alice can cast "Resculpt" targeting "Sky Skiff"
    And Alice can cast "Resculpt" targeting "Air Elemental"
    When Alice casts "Resculpt" targeting "Air Elemental"
    And the game advances to Bob's upkeep
    Then Bob controls 1 "Elemental Token"
    And Bob's "Elemental Token" is 4/4
    And Bob has 1 "Air Elemental" in exile
    And Bob's "Elemental Token" is blue
    And Bob's "Elemental Token" is red
    And Alice controls 1 "Sky Skiff"
    And Alice controls no "Elemental Token"

  @answered @model-labelled @proves:resculpt
  Scenario: After Alice casts Resculpt targeting Clue Token, Bob controls no Elemental Token
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Island"
    And Alice has "Resculpt" in hand
    And Carol controls "Clue Token of Thraben Inspector"
    When Alice casts "Resculpt" targeting "Clue Token"
    And the stack resolves
    Then Bob controls no "Elemental Token"

  @answered @model-labelled @proves:resculpt
  Scenario: After Alice casts Resculpt targeting Obsianus Golem, Alice controls 1 Elemental Token
    Given Alice controls 2 "Island", "Obsianus Golem"
    And Alice has "Resculpt" in hand
    And "Obsianus Golem" is owned by Bob
    When Alice casts "Resculpt" targeting "Obsianus Golem"
    And the stack resolves
    Then Alice controls 1 "Elemental Token"
