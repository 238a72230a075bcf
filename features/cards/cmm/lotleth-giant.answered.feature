Feature: Lotleth Giant

  @answered @model-labelled @proves:lotleth-giant
  Scenario: After Alice casts Lotleth Giant, Bob has 20 life
    Given the players are Alice, Bob and Carol
    And Alice controls 7 "Swamp"
    And Alice has "Lotleth Giant" in hand
    And Alice has "Craw Wurm", "Savannah Lions" in graveyard
    And Carol has "Grizzly Bears" in graveyard
    When Alice casts "Lotleth Giant"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with Alice
    When Alice answers "target" with Carol
    Then Carol has 18 life
    And Bob has 20 life

  @answered @model-labelled @proves:lotleth-giant
  Scenario: After Alice casts Lotleth Giant, Bob has 20 life (2)
    Given Alice controls 7 "Swamp"
    And Alice has "Lotleth Giant" in hand
    And Alice has "Island" in graveyard
    When Alice casts "Lotleth Giant"
    And the stack resolves
    Then Bob has 20 life
