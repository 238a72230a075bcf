Feature: Ball Lightning

  @answered @model-labelled @proves:ball-lightning
  Scenario: Alice has 1 Ball Lightning in graveyard by Alice's end step
    Given Alice controls "Ball Lightning"
    Then "Ball Lightning" has trample
    And "Ball Lightning" has haste
    When the game advances to Alice's end step
    And the stack resolves
    Then Alice has 1 "Ball Lightning" in graveyard

  @answered @model-labelled @proves:ball-lightning
  Scenario: Alice has 1 Ball Lightning in graveyard by Bob's end step
    Given it is Bob's precombat main phase
    And Alice controls "Ball Lightning"
    When the game advances to Bob's end step
    And the stack resolves
    Then Alice has 1 "Ball Lightning" in graveyard
