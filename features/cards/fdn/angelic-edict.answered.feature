Feature: Angelic Edict

  @answered @model-labelled @proves:angelic-edict
  Scenario: After Alice casts Angelic Edict targeting Craw Wurm, Alice has 1 Craw Wurm in exile
    Given Alice controls 5 "Plains", "Craw Wurm"
    And Alice has "Angelic Edict" in hand
    And Bob controls "Holy Strength"
    And "Holy Strength" is attached to "Craw Wurm"
    Then Alice cannot cast "Angelic Edict" targeting "Plains"
    And Alice can cast "Angelic Edict" targeting "Holy Strength"
    And Alice can cast "Angelic Edict" targeting "Craw Wurm"
    When Alice casts "Angelic Edict" targeting "Craw Wurm"
    And the stack resolves
    Then Alice has 1 "Craw Wurm" in exile

  @answered @model-labelled @proves:angelic-edict
  Scenario: After Alice casts Angelic Edict targeting Savannah Lions, Bob has 1 Savannah Lions in exile by Alice's precombat main phase
    Given Alice controls 5 "Plains"
    And Alice has "Angelic Edict" in hand
    And Bob controls "Savannah Lions"
    When Alice casts "Angelic Edict" targeting "Savannah Lions"
    And the game advances to Alice's precombat main phase
    Then Bob has 1 "Savannah Lions" in exile
