Feature: Dryad Militant

  @answered @model-labelled @proves:dryad-militant
  Scenario: After Alice casts Utter End targeting Craw Wurm, Alice has 3 cards in exile
    Given Alice controls "Dryad Militant", "Craw Wurm", 5 "Plains", "Swamp", "Tundra"
    And Alice has "Utter End", "Divination" in hand
    When Alice casts "Divination"
    And Alice casts "Utter End" targeting "Craw Wurm"
    And the stack resolves
    Then Alice has 1 "Utter End" in exile
    And Alice has 3 cards in exile

  @answered @model-labelled @proves:dryad-militant
  Scenario: After Alice casts Vindicate targeting Obsianus Golem, Bob has 1 Obsianus Golem in graveyard
    Given Alice controls "Dryad Militant", 2 "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    And Bob controls "Obsianus Golem"
    When Alice casts "Vindicate" targeting "Obsianus Golem"
    And the stack resolves
    Then Bob has 1 "Obsianus Golem" in graveyard
