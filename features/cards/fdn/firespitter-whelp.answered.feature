Feature: Firespitter Whelp

  @answered @model-labelled @proves:firespitter-whelp
  Scenario: After Alice casts Jace Beleren, Alice has 20 life
    Given Alice controls "Firespitter Whelp", 3 "Island"
    And Alice has "Memnite", "Jace Beleren" in hand
    Then "Firespitter Whelp" has flying
    When Alice casts "Memnite"
    And the stack resolves
    And Alice casts "Jace Beleren"
    And the stack resolves
    Then Bob has 19 life
    And Alice has 20 life

  @answered @model-labelled @proves:firespitter-whelp
  Scenario: After Carol casts Vindicate targeting Firespitter Whelp, Bob has 19 life
    Given the players are Alice, Bob and Carol
    And Alice controls "Firespitter Whelp", 3 "Mountain"
    And Alice has "Firdoch Core" in hand
    And Carol controls 2 "Plains", "Swamp"
    And Carol has "Vindicate" in hand
    When Alice casts "Firdoch Core"
    And the game advances to Carol's precombat main phase
    Then Carol has 19 life
    When Carol casts "Vindicate" targeting "Firespitter Whelp"
    And the stack resolves
    Then Bob has 19 life

  @answered @model-labelled @proves:firespitter-whelp
  Scenario: After Alice casts Dragon Moose, Bob has 19 life
    Given Alice controls "Firespitter Whelp", 4 "Mountain"
    And Alice has "Dragon Moose" in hand
    When Alice casts "Dragon Moose"
    And the stack resolves
    Then Bob has 19 life

  @answered @model-labelled @proves:firespitter-whelp
  Scenario: After Alice casts Fountain of Youth, Alice has 21 life
    Given Alice controls "Firespitter Whelp", "True Conviction"
    And Alice has "Fountain of Youth" in hand
    When Alice casts "Fountain of Youth"
    And the stack resolves
    Then Alice has 21 life
