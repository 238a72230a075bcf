Feature: It That Betrays

  @answered @model-labelled @proves:it-that-betrays
  Scenario: After Bob activates Claws of Gix, Alice controls 1 Dryad Arbor
    Given Alice controls "It That Betrays"
    And Bob controls "Dryad Arbor", "Claws of Gix"
    Then "It That Betrays" has annihilator 2
    When Bob activates "Claws of Gix"
    And Bob answers "sacrifice" with "Dryad Arbor"
    And the stack resolves
    Then Alice controls 1 "Dryad Arbor"

  @answered @model-labelled @proves:it-that-betrays
  Scenario: After Alice activates Claws of Gix, Alice has 1 Grizzly Bears in graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls "It That Betrays", "Grizzly Bears", "Forest", "Claws of Gix"
    When Alice activates "Claws of Gix"
    And Alice answers "sacrifice" with "Grizzly Bears"
    And the stack resolves
    Then Alice has 1 "Grizzly Bears" in graveyard

  @answered @model-labelled @proves:it-that-betrays
  Scenario: After Carol activates Claws of Gix, Alice controls 1 Claws of Gix
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice controls "It That Betrays"
    And Carol controls "Forest", "Claws of Gix"
    When Carol activates "Claws of Gix"
    And Carol answers "sacrifice" with "Claws of Gix"
    And the stack resolves
    Then Alice controls 1 "Claws of Gix"

  @answered @model-labelled @proves:it-that-betrays
  Scenario: After Bob activates Claws of Gix, It That Betrays triggered 0 times
    Given Alice controls "It That Betrays"
    And Bob controls "Servo Token of Servo Exhibition", "Forest", "Claws of Gix"
    When Bob activates "Claws of Gix"
    And Bob answers "sacrifice" with "Servo Token"
    And the stack resolves
    Then "It That Betrays" triggered 0 times
