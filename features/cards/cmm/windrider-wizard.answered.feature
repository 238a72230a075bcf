Feature: Windrider Wizard

  @answered @model-labelled @proves:windrider-wizard
  Scenario: After Alice casts Firdoch Core, Alice has 1 cards in hand
    Given Alice controls "Windrider Wizard", 3 "Island"
    And Alice has "Firdoch Core", "Sacred Nectar" in hand
    And Bob has "Firdoch Core" in hand
    Then "Windrider Wizard" has flying
    When Alice casts "Firdoch Core"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "discard"
    When Alice answers "discard" with "Sacred Nectar"
    Then Bob has 1 cards in hand
    And Alice has 1 cards in hand

  @answered @model-labelled @proves:windrider-wizard
  Scenario: After Alice casts Sacred Nectar, Alice is asked may
    Given Alice controls "Windrider Wizard", 2 "Plains"
    And Alice has "Sacred Nectar" in hand
    When Alice casts "Sacred Nectar"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:windrider-wizard
  Scenario: After Alice casts Shock targeting Windrider Wizard, Alice is asked may
    Given it is Bob's precombat main phase
    And Alice controls "Windrider Wizard", "Mountain"
    And Alice has "Shock" in hand
    When Alice casts "Shock" targeting "Windrider Wizard"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:windrider-wizard
  Scenario: After Alice casts Shock targeting Windrider Wizard, Alice has 1 Hill Giant in hand
    Given Alice controls "Windrider Wizard", "Mountain"
    And Alice has "Hill Giant", "Shock" in hand
    When Alice casts "Shock" targeting "Windrider Wizard"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has 1 "Hill Giant" in hand

  @answered @model-labelled @proves:windrider-wizard
  Scenario: After Alice casts Windrider Wizard and Bob casts Giant Growth, Windrider Wizard triggered 0 times
    Given Alice controls 5 "Island", 2 "Mountain"
    And Alice has "Windrider Wizard", "Hill Giant" in hand
    And Bob controls "Forest"
    And Bob has "Giant Growth" in hand
    When Alice casts "Windrider Wizard"
    And the stack resolves
    And Alice casts "Hill Giant"
    And Bob casts "Giant Growth" targeting "Windrider Wizard"
    Then "Windrider Wizard" triggered 0 times
    And Bob has priority
