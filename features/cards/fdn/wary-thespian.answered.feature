Feature: Wary Thespian

  @answered @model-labelled @proves:wary-thespian
  Scenario: After Alice casts Wary Thespian and Alice casts Murder, Alice is asked surveil
    Given Alice controls 2 "Forest", 3 "Swamp"
    And Alice has "Wary Thespian", "Murder" in hand
    And Alice has "Savannah Lions" on top of her library
    When Alice casts "Wary Thespian"
    And the stack resolves
    Then Alice is asked "surveil"
    And Alice cannot answer "surveil" with Alice's "Filler" in library
    When Alice answers "surveil" with "Savannah Lions"
    Then Alice has 1 "Savannah Lions" in graveyard
    When Alice casts "Murder" targeting "Wary Thespian"
    And the stack resolves
    Then Alice is asked "surveil"

  @answered @model-labelled @proves:wary-thespian
  Scenario: After Alice casts Murder targeting Wary Thespian, Alice has priority
    Given Alice controls "Wary Thespian", 3 "Swamp"
    And Alice has "Murder" in hand
    And Alice has "Shock" on top of her library
    When Alice casts "Murder" targeting "Wary Thespian"
    And the stack resolves
    And Alice answers "surveil" with "Shock"
    Then Alice has priority
