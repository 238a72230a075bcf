Feature: Rune-Sealed Wall

  @answered @model-labelled @proves:rune-sealed-wall
  Scenario: After Alice activates Rune-Sealed Wall, Alice has 1 Craw Wurm in graveyard
    Given Alice controls "Rune-Sealed Wall"
    And Alice has "Craw Wurm" on top of her library
    Then "Rune-Sealed Wall" has defender
    And Alice can activate "Rune-Sealed Wall"
    When Alice activates "Rune-Sealed Wall"
    And the stack resolves
    Then Alice is asked "surveil"
    And Alice cannot answer "surveil" with Alice's "Filler" in library
    When Alice answers "surveil" with "Craw Wurm"
    Then "Rune-Sealed Wall" is tapped
    And Alice has 1 "Craw Wurm" in graveyard

  @answered @model-labelled @proves:rune-sealed-wall
  Scenario: After Alice activates Rune-Sealed Wall, Alice is asked surveil
    Given it is Bob's end step
    And Alice controls "Rune-Sealed Wall"
    When Alice activates "Rune-Sealed Wall"
    And the stack resolves
    Then Alice is asked "surveil"
