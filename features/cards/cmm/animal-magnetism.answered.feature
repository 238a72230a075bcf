Feature: Animal Magnetism

  @answered @model-labelled @proves:animal-magnetism
  Scenario: After Alice casts Animal Magnetism, Hill Giant was not revealed
    Given Alice controls 5 "Forest"
    And Alice has "Animal Magnetism" in hand
    And Alice has 3 "Craw Wurm", "Merfolk of the Pearl Trident", "Greed", "Air Elemental" on top of her library
    And Bob has "Hill Giant" on top of his library
    When Alice casts "Animal Magnetism"
    And the stack resolves
    Then Bob is asked "choose"
    And Bob cannot answer "choose" with "Greed" in library
    When Bob answers "choose" with "Craw Wurm"
    Then Alice has 1 "Greed" in graveyard
    And "Greed" was revealed
    And Alice controls 1 "Craw Wurm"
    And Alice has no "Air Elemental" in graveyard
    And Bob has no "Hill Giant" in graveyard
    And "Air Elemental" was not revealed
    And "Hill Giant" was not revealed

  @answered @model-labelled @proves:animal-magnetism
  Scenario: After Alice casts Animal Magnetism, Carol is asked choose
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Forest"
    And Alice has "Animal Magnetism" in hand
    And Alice has "Grizzly Bears", "Air Elemental" on top of her library
    When Alice casts "Animal Magnetism"
    And the stack resolves
    Then Alice is asked "choose"
    When Alice answers "choose" with Carol
    Then Carol is asked "choose"
