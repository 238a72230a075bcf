Feature: Sliver Gravemother

  @answered @model-labelled @proves:sliver-gravemother
  Scenario: Sliver Gravemother has encore
    Given Alice controls "Sliver Gravemother"
    Then "Sliver Gravemother" has encore

  @answered @model-labelled @proves:sliver-gravemother
  Scenario: Alice cannot use encore of Metallic Sliver in graveyard because of cost
    Given Alice controls "Sliver Gravemother"
    And Alice has "Metallic Sliver" in graveyard
    Then Alice cannot use encore of "Metallic Sliver" in graveyard because of cost

  @answered @model-labelled @proves:sliver-gravemother
  Scenario: After Bob casts Shock targeting Metallic Sliver, Bob cannot use encore of Metallic Sliver in graveyard
    Given it is Bob's precombat main phase
    And Alice controls "Sliver Gravemother"
    And Bob controls "Metallic Sliver", "Firdoch Core", "Mountain"
    And Bob has "Shock" in hand
    When Bob casts "Shock" targeting "Metallic Sliver"
    And the stack resolves
    Then Bob cannot use encore of "Metallic Sliver" in graveyard

  @answered @model-labelled @proves:sliver-gravemother
  Scenario: Alice cannot use encore of Sliver Gravemother in graveyard because of cost
    Given Alice has "Sliver Gravemother" in graveyard
    Then Alice cannot use encore of "Sliver Gravemother" in graveyard because of cost
