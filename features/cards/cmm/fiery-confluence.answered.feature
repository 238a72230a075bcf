Feature: Fiery Confluence

  @answered @model-labelled @proves:fiery-confluence
  Scenario: After Alice casts Fiery Confluence, Bob controls no Clue Token
    Given Alice controls 4 "Mountain", "Obsianus Golem"
    And Alice has "Fiery Confluence" in hand
    And Bob controls "Clue Token of Thraben Inspector"
    When Alice casts "Fiery Confluence"
    Then Alice is asked "mode"
    And Alice can answer "mode" with 1, 3, 2
    When Alice answers "mode" with 1, 3, 2
    Then Alice cannot answer "target" with "Mountain"
    When Alice answers "target" with "Clue Token"
    And the stack resolves
    Then Bob has 18 life
    And "Obsianus Golem" has 1 damage
    And Alice has 20 life
    And Bob controls no "Clue Token"

  @answered @model-labelled @proves:fiery-confluence
  Scenario: After Alice casts Fiery Confluence, Bob has 18 life
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Mountain"
    And Alice has "Fiery Confluence" in hand
    And Bob controls "Obsianus Golem"
    When Alice casts "Fiery Confluence"
    And Alice answers "mode" with 1, 3, 2
    And the stack resolves
    Then Carol has 18 life
    And Bob has 18 life

  @answered @model-labelled @proves:fiery-confluence
  Scenario: After Alice casts Fiery Confluence, Jace Beleren has 3 loyalty counters
    Given Alice controls 4 "Mountain"
    And Alice has "Fiery Confluence" in hand
    And Bob controls "Jace Beleren"
    When Alice casts "Fiery Confluence"
    And Alice answers "mode" with 1, 2, 2
    And the stack resolves
    Then "Jace Beleren" has 3 loyalty counters
