Feature: Fabled Passage

  @answered @model-labelled @proves:fabled-passage
  Scenario: After Alice activates Fabled Passage, Bob's library was not shuffled
    Given Alice controls tapped "Fabled Passage", 2 "Snow-Covered Forest", "Gray Ogre"
    And Alice has "Swamp", "Island" on top of her library
    And Bob controls 3 "Forest", "Swamp"
    And Bob has 2 "Forest" on top of his library
    Then Alice cannot activate "Fabled Passage"
    When the game advances to Alice's precombat main phase
    Then Alice can activate "Fabled Passage"
    When Alice activates "Fabled Passage"
    Then Alice has 1 "Fabled Passage" in graveyard
    When the stack resolves
    Then Alice is asked "search"
    And Alice cannot answer "search" with Bob's "Forest" in library
    When Alice answers "search" with "Island"
    Then Alice controls 1 tapped land
    And Alice's library was shuffled
    And Bob's library was not shuffled

  @answered @model-labelled @proves:fabled-passage
  Scenario: After Alice activates Fabled Passage, Alice controls no tapped lands
    Given Alice controls "Fabled Passage", "Darksteel Citadel", "Taiga", "Forest"
    And Alice has "Island" on top of her library
    When Alice activates "Fabled Passage"
    And the stack resolves
    And Alice answers "search" with "Island"
    Then Alice controls no tapped lands

  @answered @model-labelled @proves:fabled-passage
  Scenario: After Alice activates Fabled Passage, Alice is asked search
    Given it is Bob's upkeep
    And Alice controls "Fabled Passage"
    And Alice has "Mountain" on top of her library
    When Alice activates "Fabled Passage"
    And the stack resolves
    Then Alice is asked "search"

  @answered @model-labelled @proves:fabled-passage
  Scenario: After Alice activates Fabled Passage, Alice cannot answer search with Dryad Arbor in library
    Given Alice controls "Fabled Passage"
    And Alice has "Dryad Arbor", "Snow-Covered Forest" on top of her library
    When Alice activates "Fabled Passage"
    And the stack resolves
    Then Alice cannot answer "search" with "Dryad Arbor" in library
