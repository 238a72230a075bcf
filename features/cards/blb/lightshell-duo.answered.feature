Feature: Lightshell Duo

  @answered @model-labelled @proves:lightshell-duo
  Scenario: After Alice casts Lightshell Duo, Alice has 1 Unholy Strength in graveyard
    Given Alice controls 4 "Island"
    And Alice has "Lightshell Duo" in hand
    And Alice has "Unholy Strength", "Grizzly Bears" on top of her library
    When Alice casts "Lightshell Duo"
    And the stack resolves
    Then Alice is asked "surveil"
    And Alice can answer "surveil" with "Grizzly Bears" in library
    And Alice cannot answer "surveil" with Alice's "Filler" in library
    When Alice answers "surveil" with "Unholy Strength", "Grizzly Bears"
    Then "Lightshell Duo" has prowess
    And Alice has 1 "Unholy Strength" in graveyard

  @answered @model-labelled @proves:lightshell-duo
  Scenario: After Alice casts Lightshell Duo, Alice has priority
    Given Alice controls 4 "Island"
    And Alice has "Lightshell Duo" in hand
    And Alice has "Savannah Lions" on top of her library
    When Alice casts "Lightshell Duo"
    And the stack resolves
    And Alice answers "surveil" with "Savannah Lions"
    Then Alice has priority
