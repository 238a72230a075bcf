Feature: Lumra, Bellow of the Woods

  @answered @model-labelled @proves:lumra-bellow-of-the-woods
  Scenario: After Alice casts Lumra, Bellow of the Woods, Bob has 1 cards in graveyard
    Given Alice controls 6 "Forest"
    And Alice has "Lumra, Bellow of the Woods" in hand
    And Bob controls "Wastes"
    And Bob has "Forest" in graveyard
    When Alice casts "Lumra, Bellow of the Woods"
    And the stack resolves
    Then "Lumra, Bellow of the Woods" is 6/6
    And Alice has 4 cards in graveyard
    And "Lumra, Bellow of the Woods" has vigilance
    And "Lumra, Bellow of the Woods" has reach
    And Bob has 1 cards in graveyard

  @answered @model-labelled @proves:lumra-bellow-of-the-woods
  Scenario: After Alice casts Lumra, Bellow of the Woods, Alice controls 7 tapped lands
    Given Alice controls 6 "Forest"
    And Alice has "Lumra, Bellow of the Woods" in hand
    And Alice has "Swamp" in graveyard
    And Alice has "Craw Wurm" on top of her library
    When Alice casts "Lumra, Bellow of the Woods"
    And the stack resolves
    Then Alice controls 1 "Swamp"
    And Alice has 1 "Craw Wurm" in graveyard
    And Alice controls 7 tapped lands

  @answered @model-labelled @proves:lumra-bellow-of-the-woods
  Scenario: After Alice casts Lumra, Bellow of the Woods, Alice controls 1 Mountain
    Given Alice controls 6 "Forest"
    And Alice has "Lumra, Bellow of the Woods" in hand
    And Alice has "Mountain" on top of her library
    When Alice casts "Lumra, Bellow of the Woods"
    And the stack resolves
    Then Alice controls 1 "Mountain"
