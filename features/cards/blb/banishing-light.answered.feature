Feature: Banishing Light

  @answered @model-labelled @proves:banishing-light
  Scenario: After Alice casts Banishing Light, Carol has 1 Hill Giant in exile
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Plains"
    And Alice has "Banishing Light" in hand
    And Bob controls "Merfolk of the Pearl Trident"
    And Carol controls "Hill Giant", "Darksteel Citadel"
    When Alice casts "Banishing Light"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Darksteel Citadel"
    And Alice cannot answer "target" with "Banishing Light"
    When Alice answers "target" with "Hill Giant"
    Then Carol has 1 "Hill Giant" in exile

  @answered @model-labelled @proves:banishing-light
  Scenario: After Alice casts Banishing Light and Bob casts Boomerang, Bob controls 1 Ancient Brontodon
    Given Alice controls 3 "Plains"
    And Alice has "Banishing Light" in hand
    And Bob controls "Ancient Brontodon", 2 "Island"
    And Bob has "Boomerang" in hand
    When Alice casts "Banishing Light"
    And the stack resolves
    And Bob casts "Boomerang" targeting "Banishing Light"
    And the stack resolves
    Then Bob controls 1 "Ancient Brontodon"
