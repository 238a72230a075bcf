Feature: Diresight

  @answered @model-labelled @proves:diresight
  Scenario: After Alice casts Diresight, Alice has 3 cards in graveyard
    Given Alice controls 3 "Swamp"
    And Alice has "Diresight" in hand
    When Alice casts "Diresight"
    And the stack resolves
    Then Alice is asked "surveil"
    And Alice can answer "surveil" with Alice's "Filler" in library, Alice's "Filler" in library
    And Alice cannot answer "surveil" with Alice's "Filler" in library, Alice's "Filler" in library, Alice's "Filler" in library
    When Alice answers "surveil" with Alice's "Filler", Alice's "Filler"
    Then Alice has 18 life
    And Alice has 2 cards in hand
    And Bob has 20 life
    And Bob has 0 cards in hand
    And Alice has 3 cards in graveyard

  @answered @model-labelled @proves:diresight
  Scenario: After Alice casts Diresight, Alice has priority
    Given Alice controls 3 "Swamp"
    And Alice has "Diresight" in hand
    When Alice casts "Diresight"
    And the stack resolves
    And Alice answers "surveil" with Alice's "Filler"
    Then Alice has priority
