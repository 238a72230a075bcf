Feature: Clifftop Lookout

  @answered @model-labelled @proves:clifftop-lookout
  Scenario: After Alice casts Clifftop Lookout, Alice controls 4 tapped lands
    Given Alice controls 3 "Forest"
    And Alice has "Clifftop Lookout" in hand
    And Alice has "Craw Wurm", "Island" on top of her library
    And Bob has "Obsianus Golem" on top of his library
    When Alice casts "Clifftop Lookout"
    And the stack resolves
    Then Alice controls 1 "Island"
    And Alice has "Filler" on top of her library
    And "Clifftop Lookout" has reach
    And "Obsianus Golem" was not revealed
    And Alice controls no "Craw Wurm"
    And Alice has no "Craw Wurm" in exile
    And Alice controls 4 tapped lands

  @answered @model-labelled @proves:clifftop-lookout
  Scenario: After Alice casts Clifftop Lookout, Alice has priority
    Given Alice controls 3 "Forest"
    And Alice has "Clifftop Lookout" in hand
    And Alice has "Angel's Mercy" on top of her library
    When Alice casts "Clifftop Lookout"
    And the stack resolves
    Then Alice has priority
