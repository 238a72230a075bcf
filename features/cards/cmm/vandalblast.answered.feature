Feature: Vandalblast

  @answered @model-labelled @proves:vandalblast
  Scenario: After Alice casts Vandalblast using overload, Alice controls 5 tapped lands
    Given Alice controls 5 "Mountain", "Food Token of Bake into a Pie"
    And Alice has "Vandalblast" in hand
    And Bob controls "Obsianus Golem", "Hill Giant"
    Then Alice can cast "Vandalblast" using overload
    When Alice casts "Vandalblast" using overload
    And the stack resolves
    Then Alice controls 1 "Food Token"
    And Bob has 1 cards in graveyard
    And Alice controls 5 tapped lands

  @answered @model-labelled @proves:vandalblast
  Scenario: Alice can cast Vandalblast
    Given the players are Alice, Bob and Carol
    And Alice controls "Mountain"
    And Alice has "Vandalblast" in hand
    And Bob controls "Fountain of Youth"
    Then Alice can cast "Vandalblast"
