Feature: Reality Shift

  @answered @model-labelled @proves:reality-shift
  Scenario: After Alice casts Reality Shift targeting Scathe Zombies, Alice controls 1 Craw Wurm
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Island", "Craw Wurm"
    And Alice has "Reality Shift" in hand
    And Alice has "Savannah Lions" on top of her library
    And Bob controls "Scathe Zombies"
    Then Alice cannot cast "Reality Shift" targeting "Island"
    When Alice casts "Reality Shift" targeting "Scathe Zombies"
    And the stack resolves
    Then Bob controls 1 "Filler"
    And Bob has 1 "Scathe Zombies" in exile
    And Carol controls no "Filler"
    And Alice controls 1 "Craw Wurm"

  @answered @model-labelled @proves:reality-shift
  Scenario: After Alice casts Reality Shift targeting Hill Giant, Carol controls 1 Filler
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Island"
    And Alice has "Reality Shift" in hand
    And Bob has "Ornithopter" on top of his library
    And Carol controls "Hill Giant"
    When Alice casts "Reality Shift" targeting "Hill Giant"
    And the stack resolves
    Then Carol controls 1 "Filler"

  @answered @model-labelled @proves:reality-shift
  Scenario: After Alice casts Reality Shift targeting Grizzly Bears, Alice has 20 cards in library
    Given Alice controls 2 "Island"
    And Alice has "Reality Shift" in hand
    And Bob controls "Grizzly Bears"
    And "Grizzly Bears" is owned by Alice
    When Alice casts "Reality Shift" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob controls 1 "Filler"
    And Alice has 20 cards in library

  @answered @model-labelled @proves:reality-shift
  Scenario: After Alice casts Reality Shift targeting Scathe Zombies, Alice has 1 Scathe Zombies in exile by Bob's upkeep
    Given Alice controls 2 "Island", "Scathe Zombies"
    And Alice has "Reality Shift" in hand
    When Alice casts "Reality Shift" targeting "Scathe Zombies"
    And the game advances to Bob's upkeep
    Then Alice has 1 "Scathe Zombies" in exile
