Feature: Prayer of Binding

  @answered @model-labelled @proves:prayer-of-binding
  Scenario: After Alice casts Prayer of Binding and Alice casts Boomerang, Bob controls 2 Ancient Brontodon
    Given Alice controls 4 "Plains", 2 "Island"
    And Alice has "Prayer of Binding", "Boomerang" in hand
    And Bob controls 2 "Ancient Brontodon", "Wastes"
    When Alice casts "Prayer of Binding"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Prayer of Binding"
    And Alice cannot answer "target" with "Wastes"
    And Alice cannot answer "target" with "Ancient Brontodon", "Ancient Brontodon"
    When Alice answers "target" with "Ancient Brontodon"
    Then Alice has 22 life
    And Bob has 1 "Ancient Brontodon" in exile
    And "Prayer of Binding" has flash
    And Bob has 20 life
    When Alice casts "Boomerang" targeting "Prayer of Binding"
    And the stack resolves
    Then Bob controls 2 "Ancient Brontodon"

  @answered @model-labelled @proves:prayer-of-binding
  Scenario: After Alice casts Prayer of Binding, Alice is asked target
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Plains"
    And Alice has "Prayer of Binding" in hand
    And Bob controls "Clue Token of Thraben Inspector"
    When Alice casts "Prayer of Binding"
    And the stack resolves
    Then Alice is asked "target"
