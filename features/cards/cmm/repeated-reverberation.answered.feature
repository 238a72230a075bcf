Feature: Repeated Reverberation

  @answered @model-labelled @proves:repeated-reverberation
  Scenario: After Alice casts Repeated Reverberation and Alice casts Sacred Nectar, Alice has 32 life
    Given Alice controls 4 "Mountain", 4 "Island", "Plains"
    And Alice has "Repeated Reverberation", "Jace Beleren", "Sacred Nectar" in hand
    When Alice casts "Repeated Reverberation"
    And the stack resolves
    And Alice casts "Jace Beleren"
    And the stack resolves
    And Alice casts "Sacred Nectar"
    And the stack resolves
    Then Alice has 32 life

  @answered @model-labelled @proves:repeated-reverberation
  Scenario: After Alice casts Repeated Reverberation and Alice casts Divination, Alice has 2 cards in hand
    Given Alice controls 5 "Mountain", "Plains", "Craw Wurm", 3 "Island"
    And Alice has "Repeated Reverberation", "Savannah Lions", "Shock", "Divination" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Repeated Reverberation"
    And the stack resolves
    And Alice casts "Savannah Lions"
    And Alice casts "Shock" targeting "Craw Wurm"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    And Alice answers "target" with "Craw Wurm"
    And Alice answers "may" with yes
    And Alice answers "target" with "Hill Giant"
    And Alice casts "Divination"
    And the stack resolves
    Then Alice has 2 cards in hand

  @answered @model-labelled @proves:repeated-reverberation
  Scenario: After Alice casts Repeated Reverberation and Bob casts Reach Through Mists, Alice has 0 cards in hand
    Given Alice controls 4 "Mountain"
    And Alice has "Repeated Reverberation" in hand
    And Bob controls "Island"
    And Bob has "Reach Through Mists" in hand
    When Alice casts "Repeated Reverberation"
    And the stack resolves
    And Bob casts "Reach Through Mists"
    And the stack resolves
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:repeated-reverberation
  Scenario: After Alice casts Repeated Reverberation and Alice casts Divination, Alice has 3 cards in hand
    Given Alice controls 3 "Mountain", "Island"
    And Alice has "Repeated Reverberation", "Divination" in hand
    When Alice casts "Repeated Reverberation"
    And the game advances to Alice's precombat main phase
    And Alice casts "Divination"
    And the stack resolves
    Then Alice has 3 cards in hand

  @answered @model-labelled @proves:repeated-reverberation
  Scenario: After Alice casts Repeated Reverberation and Bob casts Divination, Alice has 0 cards in hand
    Given it is Bob's precombat main phase
    And Alice controls 4 "Mountain"
    And Alice has "Repeated Reverberation" in hand
    And Bob controls 2 "Llanowar Elves", "Island"
    And Bob has "Divination" in hand
    When Alice casts "Repeated Reverberation"
    And the stack resolves
    And Bob casts "Divination"
    And the stack resolves
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:repeated-reverberation
  Scenario: After Alice casts Repeated Reverberation and Alice activates ability 1 of Jace Beleren, Alice has 3 cards in hand
    Given Alice controls 4 "Mountain", "Jace Beleren"
    And Alice has "Repeated Reverberation" in hand
    When Alice casts "Repeated Reverberation"
    And the stack resolves
    And Alice activates ability 1 of "Jace Beleren"
    And the stack resolves
    Then Alice has 3 cards in hand
