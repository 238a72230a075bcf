Feature: Crippling Fear

  @answered @model-labelled @proves:crippling-fear
  Scenario: After Alice casts Crippling Fear, Craw Wurm is 6/4 by Alice's precombat main phase
    Given Alice controls 4 "Swamp"
    And Alice has "Crippling Fear" in hand
    And Bob controls "Hill Giant", "Craw Wurm"
    When Alice casts "Crippling Fear"
    And the stack resolves
    Then Alice is asked "type"
    When Alice answers "type" with "Giant"
    Then "Craw Wurm" is 3/1
    And Bob has 0 cards in graveyard
    When the game advances to Alice's precombat main phase
    Then "Craw Wurm" is 6/4

  @answered @model-labelled @proves:crippling-fear
  Scenario: After Alice casts Crippling Fear and Alice casts Animate Land, Alice controls 1 Darksteel Citadel
    Given Alice controls 3 "Swamp", "Darksteel Citadel", "Forest"
    And Alice has "Crippling Fear", "Animate Land" in hand
    When Alice casts "Crippling Fear"
    And the stack resolves
    And Alice answers "type" with "Bear"
    And Alice casts "Animate Land" targeting "Darksteel Citadel"
    And the stack resolves
    Then Alice controls 1 "Darksteel Citadel"

  @answered @model-labelled @proves:crippling-fear
  Scenario: After Alice casts Crippling Fear, Alice has priority
    Given Alice controls 4 "Swamp"
    And Alice has "Crippling Fear" in hand
    When Alice casts "Crippling Fear"
    And the top of the stack resolves
    And Alice answers "type" with "Cat"
    Then Alice has priority
