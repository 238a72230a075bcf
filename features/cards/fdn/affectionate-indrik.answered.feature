Feature: Affectionate Indrik

  @answered @model-labelled @proves:affectionate-indrik
  Scenario: After Alice casts Affectionate Indrik, Bob has 1 Merfolk of the Pearl Trident in graveyard
    Given Alice controls 6 "Forest"
    And Alice has "Affectionate Indrik" in hand
    And Bob controls "Swamp", "Merfolk of the Pearl Trident"
    When Alice casts "Affectionate Indrik"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Bob has 1 "Merfolk of the Pearl Trident" in graveyard

  @answered @model-labelled @proves:affectionate-indrik
  Scenario: After Alice casts Affectionate Indrik, Alice is asked may
    Given the players are Alice, Bob and Carol
    And Alice controls 6 "Forest"
    And Alice has "Affectionate Indrik" in hand
    And Bob controls "Craw Wurm"
    When Alice casts "Affectionate Indrik"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:affectionate-indrik
  Scenario: After Alice casts Affectionate Indrik, Alice has priority
    Given Alice controls 6 "Forest"
    And Alice has "Affectionate Indrik" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Affectionate Indrik"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has priority
