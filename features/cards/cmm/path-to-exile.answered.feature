Feature: Path to Exile

  @answered @model-labelled @proves:path-to-exile
  Scenario: After Alice casts Path to Exile targeting Fire Elemental, Bob controls 1 tapped land
    Given the players are Alice, Bob and Carol
    And Alice controls "Plains", "Savannah Lions"
    And Alice has "Path to Exile" in hand
    And Bob controls "Fire Elemental"
    And Bob has "Island" on top of his library
    And Carol has "Wastes" on top of her library
    Then Alice cannot cast "Path to Exile" targeting "Plains"
    When Alice casts "Path to Exile" targeting "Fire Elemental"
    And the stack resolves
    Then Bob is asked "may"
    When Bob answers "may" with yes
    Then Bob is asked "search"
    And Bob cannot answer "search" with "Wastes" in library
    When Bob answers "search" with "Island"
    Then Bob controls 1 "Island"
    And Bob has 1 "Fire Elemental" in exile
    And Bob's library was shuffled
    And Carol's library was not shuffled
    And Alice controls 1 "Savannah Lions"
    And Bob controls 1 tapped land

  @answered @model-labelled @proves:path-to-exile
  Scenario: After Alice casts Path to Exile targeting Hill Giant, Carol's library was shuffled
    Given the players are Alice, Bob and Carol
    And Alice controls "Plains"
    And Alice has "Path to Exile" in hand
    And Carol controls "Hill Giant"
    And Carol has "Island" on top of her library
    When Alice casts "Path to Exile" targeting "Hill Giant"
    And the stack resolves
    Then Carol is asked "may"
    When Carol answers "may" with yes
    Then Carol is asked "search"
    When Carol answers "search" with "Island"
    Then Carol controls 1 "Island"
    And Carol's library was shuffled

  @answered @model-labelled @proves:path-to-exile
  Scenario: After Alice casts Path to Exile targeting Craw Wurm, Bob has 1 Craw Wurm in exile by Bob's precombat main phase
    Given Alice controls "Plains", "Craw Wurm"
    And Alice has "Path to Exile" in hand
    And Alice has "Island" on top of her library
    And "Craw Wurm" is owned by Bob
    When Alice casts "Path to Exile" targeting "Craw Wurm"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "search"
    When Alice answers "search" with "Island"
    Then Alice controls 1 "Island"
    And Alice's library was shuffled
    When the game advances to Bob's precombat main phase
    Then Bob has 1 "Craw Wurm" in exile

  @answered @model-labelled @proves:path-to-exile
  Scenario: After Alice casts Path to Exile targeting Air Elemental, Alice's library was not shuffled
    Given Alice controls "Plains", "Air Elemental"
    And Alice has "Path to Exile" in hand
    When Alice casts "Path to Exile" targeting "Air Elemental"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice's library was not shuffled

  @answered @model-labelled @proves:path-to-exile
  Scenario: After Alice casts Path to Exile targeting Dryad Arbor, Alice cannot answer search with Darksteel Citadel in library
    Given Alice controls "Plains", "Dryad Arbor"
    And Alice has "Path to Exile" in hand
    And Alice has "Plains", "Darksteel Citadel" on top of her library
    When Alice casts "Path to Exile" targeting "Dryad Arbor"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice cannot answer "search" with "Darksteel Citadel" in library
