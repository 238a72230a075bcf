Feature: Stargaze

  @answered @model-labelled @proves:stargaze
  Scenario: After Alice casts Stargaze with X=2, Alice did not look at Savannah Lions
    Given Alice controls 4 "Swamp"
    And Alice has "Stargaze" in hand
    And Alice has "Grizzly Bears", "Hill Giant", "Air Elemental", "Ornithopter", "Merfolk of the Pearl Trident" on top of her library
    And Bob has "Savannah Lions" on top of his library
    When Alice casts "Stargaze" with X=2
    And the stack resolves
    Then Alice is asked "choose"
    And Alice can answer "choose" with "Grizzly Bears" in library, "Hill Giant" in library
    When Alice answers "choose" with "Hill Giant", "Air Elemental"
    Then Alice looked at "Air Elemental"
    And Alice has "Merfolk of the Pearl Trident" on top of her library
    And Alice has 18 life
    And Alice has 0 cards in exile
    And Bob has no "Savannah Lions" in graveyard
    And Bob has 20 life
    And Bob did not look at "Grizzly Bears"
    And Alice did not look at "Merfolk of the Pearl Trident"
    And Alice did not look at "Savannah Lions"

  @answered @model-labelled @proves:stargaze
  Scenario: After Alice casts Stargaze with X=2, Alice has priority
    Given Alice controls 4 "Swamp"
    And Alice has "Stargaze" in hand
    And Alice has "Craw Wurm", "Dryad Arbor" on top of her library
    When Alice casts "Stargaze" with X=2
    And the stack resolves
    And Alice answers "choose" with "Craw Wurm", "Dryad Arbor"
    Then Alice has priority
