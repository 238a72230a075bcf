Feature: Refute

  @answered @model-labelled @proves:refute
  Scenario: After Alice casts Refute targeting Savannah Lions on the stack, Bob has 1 Savannah Lions in graveyard
    Given it is Bob's precombat main phase
    And Alice controls 3 "Island"
    And Alice has "Refute", "Craw Wurm" in hand
    And Bob controls "Plains"
    And Bob has "Craw Wurm", "Savannah Lions" in hand
    When Bob casts "Savannah Lions"
    And Alice casts "Refute" targeting "Savannah Lions" on the stack
    And the stack resolves
    Then Alice is asked "discard"
    When Alice answers "discard" with Alice's "Craw Wurm"
    Then Bob has 1 cards in hand
    And Alice has 1 cards in hand
    And Bob has 1 "Savannah Lions" in graveyard

  @answered @model-labelled @proves:refute
  Scenario: After Bob activates Prodigal Sorcerer targeting Grizzly Bears, Alice cannot cast Refute targeting Prodigal Sorcerer on the stack
    Given it is Bob's precombat main phase
    And Alice controls 3 "Island", "Grizzly Bears"
    And Alice has "Refute" in hand
    And Bob controls "Plains", "Prodigal Sorcerer"
    And Bob has "Savannah Lions" in hand
    When Bob casts "Savannah Lions"
    And Bob activates "Prodigal Sorcerer" targeting "Grizzly Bears"
    Then Alice cannot cast "Refute" targeting "Prodigal Sorcerer" on the stack
