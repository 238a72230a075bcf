Feature: Demolition Field

  @answered @model-labelled @proves:demolition-field
  Scenario: After Alice activates ability 2 of Demolition Field targeting Taiga, Bob has 1 Taiga in graveyard
    Given Alice controls "Demolition Field", 2 "Forest"
    And Alice has "Mountain", 3 "Island" on top of her library
    And Bob controls "Taiga"
    And Bob has 2 "Island" on top of his library
    Then Alice can activate ability 2 of "Demolition Field" targeting "Taiga"
    And Alice can tap "Demolition Field" for {C}
    And Alice cannot activate ability 2 of "Demolition Field" targeting "Demolition Field"
    When Alice activates ability 2 of "Demolition Field" targeting "Taiga"
    Then Alice has 1 "Demolition Field" in graveyard
    When the stack resolves
    Then Bob is asked "may"
    When Bob answers "may" with yes
    Then Bob is asked "search"
    And Bob cannot answer "search" with Alice's "Island" in library
    When Bob answers "search" with Bob's "Island"
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "search"
    And Alice cannot answer "search" with Bob's "Island" in library
    When Alice answers "search" with Alice's "Island"
    Then Bob controls 1 "Island"
    And Alice controls 2 tapped lands
    And Bob's library was shuffled
    And Alice controls 1 "Island"
    And Alice's library was shuffled
    And Bob has 1 "Taiga" in graveyard

  @answered @model-labelled @proves:demolition-field
  Scenario: After Alice activates ability 2 of Demolition Field targeting Darksteel Citadel, Bob's library was not shuffled
    Given the players are Alice, Bob and Carol
    And Alice controls "Demolition Field", 2 "Forest"
    And Bob has "Forest" on top of his library
    And Carol controls "Darksteel Citadel"
    Then Alice can activate ability 2 of "Demolition Field"
    When Alice activates ability 2 of "Demolition Field" targeting "Darksteel Citadel"
    And the stack resolves
    Then Carol is asked "may"
    When Carol answers "may" with yes
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Bob's library was not shuffled

  @answered @model-labelled @proves:demolition-field
  Scenario: After Alice activates ability 2 of Demolition Field targeting Darksteel Citadel, Bob's library was shuffled
    Given Alice controls "Demolition Field", 2 "Forest"
    And Bob controls "Darksteel Citadel"
    And Bob has "Island" on top of his library
    And "Darksteel Citadel" is owned by Alice
    When Alice activates ability 2 of "Demolition Field" targeting "Darksteel Citadel"
    And the stack resolves
    Then Bob is asked "may"
    When Bob answers "may" with yes
    Then Bob is asked "search"
    When Bob answers "search" with "Island"
    And Alice answers "may" with yes
    Then Bob controls 1 "Island"
    And Bob's library was shuffled

  @answered @model-labelled @proves:demolition-field
  Scenario: After Alice taps Demolition Field for {C}, Alice has {C} in her mana pool
    Given Alice controls "Demolition Field", 2 "Forest"
    And Bob controls "Hill Giant"
    Then Alice cannot activate ability 2 of "Demolition Field"
    When Alice taps "Demolition Field" for {C}
    Then Bob has no mana in his mana pool
    And "Demolition Field" is tapped
    And Alice has {C} in her mana pool

  @answered @model-labelled @proves:demolition-field
  Scenario: After Alice activates ability 2 of Demolition Field targeting Bob's Taiga, Bob's library was not shuffled
    Given Alice controls "Demolition Field", 2 "Forest"
    And Alice has "Forest", "Taiga" on top of her library
    And Bob controls "Taiga", "Plains"
    Then Alice cannot activate ability 2 of "Demolition Field" targeting "Plains"
    When Alice activates ability 2 of "Demolition Field" targeting Bob's "Taiga"
    And the stack resolves
    And Bob answers "may" with no
    And Alice answers "may" with yes
    Then Alice cannot answer "search" with Alice's "Taiga" in library
    When Alice answers "search" with Alice's "Forest"
    Then Bob's library was not shuffled

  @answered @model-labelled @proves:demolition-field
  Scenario: After Alice activates ability 2 of Demolition Field targeting Taiga, Carol controls 1 Swamp
    Given the players are Alice, Bob and Carol
    And Alice controls "Demolition Field", 2 "Forest"
    And Carol controls "Taiga"
    And Carol has "Swamp" on top of her library
    When Alice activates ability 2 of "Demolition Field" targeting "Taiga"
    And the stack resolves
    And Carol answers "may" with yes
    Then Carol is asked "search"
    When Carol answers "search" with "Swamp"
    And Alice answers "may" with yes
    Then Carol controls 1 "Swamp"

  @answered @model-labelled @proves:demolition-field
  Scenario: After Alice activates ability 2 of Demolition Field targeting Darksteel Citadel, Alice's library was not shuffled
    Given Alice controls "Demolition Field", 2 "Forest"
    And Bob controls "Darksteel Citadel"
    And Bob has "Island" on top of his library
    When Alice activates ability 2 of "Demolition Field" targeting "Darksteel Citadel"
    And the stack resolves
    And Bob answers "may" with yes
    And Bob answers "search" with "Island"
    And Alice answers "may" with no
    Then Alice's library was not shuffled

  @answered @model-labelled @proves:demolition-field
  Scenario: After Alice activates ability 2 of Demolition Field targeting Dryad Arbor, Alice is asked search
    Given it is Bob's precombat main phase
    And Alice controls "Demolition Field", 2 "Forest"
    And Alice has "Mountain" on top of her library
    And Bob controls "Dryad Arbor"
    And Bob has "Mountain" on top of his library
    When Alice activates ability 2 of "Demolition Field" targeting "Dryad Arbor"
    And the stack resolves
    And Bob answers "may" with yes
    And Bob answers "search" with Bob's "Mountain"
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "search"

  @answered @model-labelled @proves:demolition-field
  Scenario: After Alice activates ability 2 of Demolition Field targeting Tundra, Alice is asked may
    Given Alice controls "Demolition Field", 2 "Forest"
    And Bob controls "Tundra"
    And Bob has "Taiga" on top of his library
    When Alice activates ability 2 of "Demolition Field" targeting "Tundra"
    And the stack resolves
    And Bob answers "may" with yes
    Then Alice is asked "may"
