Feature: Reclamation Sage

  @answered @model-labelled @proves:reclamation-sage
  Scenario: After Alice casts Reclamation Sage, Alice has 1 Seal of Fire in graveyard
    Given Alice controls 3 "Forest", "Fountain of Youth", "Seal of Fire"
    And Alice has "Reclamation Sage" in hand
    When Alice casts "Reclamation Sage"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Forest"
    When Alice answers "target" with "Seal of Fire"
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 1 "Seal of Fire" in graveyard

  @answered @model-labelled @proves:reclamation-sage
  Scenario: After Alice casts Reclamation Sage, Alice has priority
    Given Alice controls 3 "Forest"
    And Alice has "Reclamation Sage" in hand
    And Bob controls "Darksteel Citadel"
    When Alice casts "Reclamation Sage"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has priority
