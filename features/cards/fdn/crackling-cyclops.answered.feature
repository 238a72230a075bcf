Feature: Crackling Cyclops

  @answered @model-labelled @proves:crackling-cyclops
  Scenario: After Bob casts Jace Beleren, Crackling Cyclops is 0/4
    Given Alice controls "Crackling Cyclops"
    And Alice has "Fountain of Youth" in hand
    And Bob controls 3 "Island"
    And Bob has "Jace Beleren" in hand
    When Alice casts "Fountain of Youth"
    And the stack resolves
    Then "Crackling Cyclops" is 3/4
    When the game advances to Bob's precombat main phase
    And Bob casts "Jace Beleren"
    And the stack resolves
    Then "Crackling Cyclops" is 0/4

  @answered @model-labelled @proves:crackling-cyclops
  Scenario: After Alice casts Savannah Lions, Crackling Cyclops is 0/4
    Given Alice controls "Crackling Cyclops", "Plains"
    And Alice has "Savannah Lions" in hand
    When Alice casts "Savannah Lions"
    And the stack resolves
    Then "Crackling Cyclops" is 0/4
