Feature: Pilgrim's Eye

  @answered @model-labelled @proves:pilgrims-eye
  Scenario: After Alice casts Pilgrim's Eye, Bob's library was not shuffled
    Given Alice controls 3 "Forest"
    And Alice has "Pilgrim's Eye" in hand
    And Alice has "Snow-Covered Forest" on top of her library
    And Bob has "Island" on top of his library
    When Alice casts "Pilgrim's Eye"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "search"
    And Alice cannot answer "search" with "Island" in library
    When Alice answers "search" with "Snow-Covered Forest"
    Then Alice has 1 "Snow-Covered Forest" in hand
    And Alice's library was shuffled
    And "Pilgrim's Eye" has flying
    And "Snow-Covered Forest" was revealed
    And Bob's library was not shuffled

  @answered @model-labelled @proves:pilgrims-eye
  Scenario: After Alice casts Pilgrim's Eye, Alice's library was not shuffled
    Given Alice controls 3 "Forest"
    And Alice has "Pilgrim's Eye" in hand
    When Alice casts "Pilgrim's Eye"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice's library was not shuffled

  @answered @model-labelled @proves:pilgrims-eye
  Scenario: After Alice casts Pilgrim's Eye, Alice cannot answer search with Darksteel Citadel in library
    Given Alice controls 3 "Forest"
    And Alice has "Pilgrim's Eye" in hand
    And Alice has "Darksteel Citadel", "Forest" on top of her library
    When Alice casts "Pilgrim's Eye"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice cannot answer "search" with "Darksteel Citadel" in library

  @answered @model-labelled @proves:pilgrims-eye
  Scenario: After Alice casts Pilgrim's Eye, Alice has priority
    Given Alice controls 3 "Forest"
    And Alice has "Pilgrim's Eye" in hand
    And Alice has "Forest" on top of her library
    When Alice casts "Pilgrim's Eye"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "search" with Alice's "Forest"
    Then Alice has priority
