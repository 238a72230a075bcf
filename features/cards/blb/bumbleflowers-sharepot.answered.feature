Feature: Bumbleflower's Sharepot

  @answered @model-labelled @proves:bumbleflowers-sharepot
  Scenario: After Alice casts Bumbleflower's Sharepot and Alice activates Bumbleflower's Sharepot, Alice controls 9 tapped lands
    Given Alice controls 9 "Forest"
    And Alice has "Bumbleflower's Sharepot" in hand
    When Alice casts "Bumbleflower's Sharepot"
    And the stack resolves
    Then Alice controls 1 "Food Token"
    And Bob controls no "Food Token"
    When Alice activates "Food Token"
    Then Alice cannot activate "Bumbleflower's Sharepot"
    When the stack resolves
    Then Alice can activate "Bumbleflower's Sharepot"
    And Alice cannot activate "Bumbleflower's Sharepot" targeting Alice's tapped "Forest"
    When Alice activates "Bumbleflower's Sharepot" targeting "Bumbleflower's Sharepot"
    Then Alice has 1 "Bumbleflower's Sharepot" in graveyard
    When the stack resolves
    Then Alice controls 9 tapped lands

  @answered @model-labelled @proves:bumbleflowers-sharepot
  Scenario: After Alice activates Bumbleflower's Sharepot targeting Obsianus Golem, Bob has 1 Obsianus Golem in graveyard
    Given Alice controls "Bumbleflower's Sharepot", 5 "Forest"
    And Bob controls "Obsianus Golem"
    When Alice activates "Bumbleflower's Sharepot" targeting "Obsianus Golem"
    And the stack resolves
    Then Bob has 1 "Obsianus Golem" in graveyard

  @answered @model-labelled @proves:bumbleflowers-sharepot
  Scenario: Alice cannot activate Bumbleflower's Sharepot
    Given Alice controls tapped "Bumbleflower's Sharepot", 5 "Forest"
    Then Alice cannot activate "Bumbleflower's Sharepot"
