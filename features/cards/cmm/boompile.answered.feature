Feature: Boompile

  @answered @model-labelled @proves:boompile
  Scenario: After Alice casts Boompile and Alice activates Boompile, Alice controls 4 Forest
    Given Alice controls 4 "Forest"
    And Alice has "Boompile" in hand
    And the next coin flip is lost
    When Alice casts "Boompile"
    And the stack resolves
    Then Alice can activate "Boompile"
    When Alice activates "Boompile"
    Then "Boompile" is tapped
    When the game advances to Alice's precombat main phase
    Then Alice controls 1 "Boompile"
    When Alice activates "Boompile"
    And the stack resolves
    Then Alice controls 4 "Forest"

  @answered @model-labelled @proves:boompile
  Scenario: After Alice activates Boompile, Alice has 1 Boompile in graveyard
    Given Alice controls "Boompile"
    And the next coin flip is won
    When Alice activates "Boompile"
    And the stack resolves
    Then Alice has 1 "Boompile" in graveyard

  @answered @model-labelled @proves:boompile
  Scenario: After Alice activates Boompile, Alice controls 1 Boompile
    Given the players are Alice, Bob and Carol
    And Alice controls "Boompile"
    And the next coin flip is lost
    When Alice activates "Boompile"
    And the stack resolves
    Then Alice controls 1 "Boompile"
