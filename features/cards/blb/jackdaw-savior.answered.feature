Feature: Jackdaw Savior

  @answered @model-labelled @proves:jackdaw-savior
  Scenario: After Alice casts Murder targeting Air Elemental, Alice controls 1 Hill Giant
    Given Alice controls "Jackdaw Savior", "Air Elemental", 3 "Swamp"
    And Alice has "Murder" in hand
    And Alice has "Hill Giant", "Merfolk of the Pearl Trident" in graveyard
    And Bob has "Hill Giant" in graveyard
    Then "Jackdaw Savior" has flying
    When Alice casts "Murder" targeting "Air Elemental"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Murder" in graveyard
    And Alice cannot answer "target" with Bob's "Hill Giant" in graveyard
    When Alice answers "target" with Alice's "Hill Giant" in graveyard
    Then Alice controls 1 "Hill Giant"

  @answered @model-labelled @proves:jackdaw-savior
  Scenario: After Alice casts Jackdaw Savior and Bob casts Vindicate, Alice has 1 Savannah Lions in graveyard
    Given Alice controls 3 "Plains", "Sky Skiff"
    And Alice has "Jackdaw Savior" in hand
    And Alice has "Savannah Lions" in graveyard
    And Bob controls 2 "Plains", "Swamp"
    And Bob has "Vindicate" in hand
    When Alice casts "Jackdaw Savior"
    And the game advances to Bob's precombat main phase
    And Bob casts "Vindicate" targeting "Sky Skiff"
    And the stack resolves
    Then Alice has 1 "Savannah Lions" in graveyard

  @answered @model-labelled @proves:jackdaw-savior
  Scenario: After Alice casts Murder targeting Jackdaw Savior, Alice controls 1 Grizzly Bears
    Given Alice controls "Jackdaw Savior", 3 "Swamp"
    And Alice has "Murder" in hand
    And Alice has "Grizzly Bears" in graveyard
    When Alice casts "Murder" targeting "Jackdaw Savior"
    And the stack resolves
    Then Alice controls 1 "Grizzly Bears"

  @answered @model-labelled @proves:jackdaw-savior
  Scenario: After Alice casts Vindicate targeting Air Elemental, Alice has 1 Savannah Lions in graveyard
    Given Alice controls "Jackdaw Savior", 2 "Swamp", "Plains"
    And Alice has "Vindicate" in hand
    And Alice has "Savannah Lions" in graveyard
    And Bob controls "Air Elemental"
    When Alice casts "Vindicate" targeting "Air Elemental"
    And the stack resolves
    Then Alice has 1 "Savannah Lions" in graveyard

  @answered @model-labelled @proves:jackdaw-savior
  Scenario: After Alice casts Murder targeting Nyxborn Courser, Alice has 1 Merfolk of the Pearl Trident in graveyard
    Given Alice controls "Jackdaw Savior", "Nyxborn Courser", 3 "Swamp"
    And Alice has "Murder" in hand
    And Alice has "Merfolk of the Pearl Trident" in graveyard
    When Alice casts "Murder" targeting "Nyxborn Courser"
    And the stack resolves
    Then Alice has 1 "Merfolk of the Pearl Trident" in graveyard

  @answered @model-labelled @proves:jackdaw-savior
  Scenario: After Alice casts Shock targeting Jackdaw Savior, Alice has 1 Pearled Unicorn in graveyard
    Given Alice controls "Jackdaw Savior", "Mountain"
    And Alice has "Shock" in hand
    And Alice has "Pearled Unicorn" in graveyard
    When Alice casts "Shock" targeting "Jackdaw Savior"
    And the stack resolves
    Then Alice has 1 "Pearled Unicorn" in graveyard
