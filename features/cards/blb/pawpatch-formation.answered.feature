Feature: Pawpatch Formation

  @answered @model-labelled @proves:pawpatch-formation
  Scenario: After Alice casts Pawpatch Formation choosing mode 3, Bob has 0 cards in hand
    Given Alice controls 2 "Forest"
    And Alice has "Pawpatch Formation" in hand
    Then Alice can cast "Pawpatch Formation" choosing mode 3
    And Alice cannot cast "Pawpatch Formation" choosing mode 2
    When Alice casts "Pawpatch Formation" choosing mode 3
    And the stack resolves
    Then Alice controls 1 "Food Token"
    And Alice has 1 cards in hand
    And Bob controls no "Food Token"
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:pawpatch-formation
  Scenario: After Alice casts Pawpatch Formation choosing mode 2 targeting Nyxborn Courser, Alice has 1 Nyxborn Courser in graveyard
    Given Alice controls 2 "Forest", "Nyxborn Courser"
    And Alice has "Pawpatch Formation" in hand
    Then Alice cannot cast "Pawpatch Formation" choosing mode 1
    When Alice casts "Pawpatch Formation" choosing mode 2 targeting "Nyxborn Courser"
    And the stack resolves
    Then Alice has 1 "Nyxborn Courser" in graveyard

  @answered @model-labelled @proves:pawpatch-formation
  Scenario: After Alice casts Pawpatch Formation choosing mode 1 targeting Drake Token, Bob controls no Drake Token
    Given Alice controls 2 "Forest"
    And Alice has "Pawpatch Formation" in hand
    And Bob controls "Drake Token of Talrand's Invocation"
    When Alice casts "Pawpatch Formation" choosing mode 1 targeting "Drake Token"
    And the stack resolves
    Then Bob controls no "Drake Token"

  @answered @model-labelled @proves:pawpatch-formation
  Scenario: Alice cannot cast Pawpatch Formation choosing mode 1 targeting Sky Skiff
    Given Alice controls 2 "Forest", "Air Elemental", "Sky Skiff"
    And Alice has "Pawpatch Formation" in hand
    Then Alice cannot cast "Pawpatch Formation" choosing mode 1 targeting "Sky Skiff"
