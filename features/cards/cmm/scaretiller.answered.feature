Feature: Scaretiller

  @answered @model-labelled @proves:scaretiller
  Scenario: After Bob casts Pressure Point targeting Scaretiller, Darksteel Citadel is tapped
    Given it is Bob's precombat main phase
    And Alice controls "Scaretiller"
    And Alice has "Darksteel Citadel", "Mountain" in hand
    And Alice has "Plains" in graveyard
    And Bob controls 2 "Plains"
    And Bob has "Tundra", "Pressure Point" in hand
    When Bob casts "Pressure Point" targeting "Scaretiller"
    And the stack resolves
    Then Alice is asked "mode"
    When Alice answers "mode" with 1
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with "Tundra" in hand
    When Alice answers "choose" with "Darksteel Citadel"
    Then Alice controls 1 "Darksteel Citadel"
    And "Darksteel Citadel" is tapped

  @answered @model-labelled @proves:scaretiller
  Scenario: After Alice attacks with Scaretiller, Ancient Brontodon, Alice controls 1 tapped land
    Given Alice controls "Scaretiller", "Ancient Brontodon"
    And Alice has "Mountain" in graveyard
    When Alice attacks with "Scaretiller", "Ancient Brontodon"
    And Alice answers "mode" with 2
    And combat ends
    Then Alice controls 1 "Mountain"
    And Alice controls 1 tapped land

  @answered @model-labelled @proves:scaretiller
  Scenario: After Alice casts Pressure Point targeting Scaretiller, Alice is asked may
    Given Alice controls "Scaretiller", 2 "Plains"
    And Alice has "Tundra", "Pressure Point" in hand
    When Alice casts "Pressure Point" targeting "Scaretiller"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:scaretiller
  Scenario: After Alice casts Pressure Point targeting Scaretiller, Alice cannot answer target with Wastes in graveyard
    Given Alice controls "Scaretiller", 2 "Plains"
    And Alice has "Pressure Point" in hand
    And Alice has "Forest", "Mountain" in graveyard
    And Bob has "Wastes" in graveyard
    When Alice casts "Pressure Point" targeting "Scaretiller"
    And the stack resolves
    And Alice answers "mode" with 2
    Then Alice cannot answer "target" with "Wastes" in graveyard

  @answered @model-labelled @proves:scaretiller
  Scenario: After Alice casts Scaretiller and Alice attacks with Scaretiller, Alice cannot answer choose with Savannah Lions in hand
    Given Alice controls 4 "Forest"
    And Alice has "Scaretiller", "Savannah Lions", "Tundra", "Taiga" in hand
    When Alice casts "Scaretiller"
    And the game advances to Bob's precombat main phase
    And the game advances to Alice's beginning of combat
    And Alice attacks with "Scaretiller"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice cannot answer "choose" with "Savannah Lions" in hand
