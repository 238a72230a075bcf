Feature: Claws Out

  @answered @model-labelled @proves:claws-out
  Scenario: After Alice casts Claws Out, Alice's Savannah Lions is 2/1 by Bob's precombat main phase
    Given Alice controls 4 "Plains", "Savannah Lions"
    And Alice has "Claws Out" in hand
    And Bob controls "Savannah Lions"
    Then Alice can cast "Claws Out"
    When Alice casts "Claws Out"
    And the stack resolves
    Then Alice's "Savannah Lions" is 4/3
    And Bob's "Savannah Lions" is 2/1
    And Alice controls 4 tapped lands
    When the game advances to Bob's precombat main phase
    Then Alice's "Savannah Lions" is 2/1

  @answered @model-labelled @proves:claws-out
  Scenario: After Alice casts Claws Out and Alice casts Animate Land, Darksteel Citadel is 3/3
    Given Alice controls 4 "Plains", "Darksteel Citadel", "Forest"
    And Alice has "Claws Out", "Animate Land" in hand
    When Alice casts "Claws Out"
    And the stack resolves
    And Alice casts "Animate Land" targeting "Darksteel Citadel"
    And the stack resolves
    Then "Darksteel Citadel" is 3/3
