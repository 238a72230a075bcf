Feature: Wooded Foothills

  @answered @model-labelled @proves:wooded-foothills
  Scenario: After Alice activates Wooded Foothills, Bob's library was not shuffled
    Given Alice controls "Wooded Foothills"
    And Alice has "Mountain", "Forest" on top of her library
    And Bob has "Taiga" on top of his library
    Then Alice can activate "Wooded Foothills"
    When Alice activates "Wooded Foothills"
    Then Alice has 19 life
    And Alice has 1 "Wooded Foothills" in graveyard
    When the stack resolves
    Then Alice is asked "search"
    And Alice cannot answer "search" with "Taiga" in library
    And Alice can answer "search" with "Mountain" in library
    And Alice can answer "search" with "Forest" in library
    And Alice can answer "search" with nothing
    When Alice answers "search" with "Forest"
    Then Alice controls 1 "Forest"
    And Alice's library was shuffled
    And Bob's library was not shuffled

  @answered @model-labelled @proves:wooded-foothills
  Scenario: Alice cannot activate Wooded Foothills
    Given Alice controls tapped "Wooded Foothills"
    Then Alice cannot activate "Wooded Foothills"

  @answered @model-labelled @proves:wooded-foothills
  Scenario: After Alice activates Wooded Foothills, Alice is asked search
    Given it is Bob's upkeep
    And Alice controls "Wooded Foothills"
    And Alice has "Forest" on top of her library
    When Alice activates "Wooded Foothills"
    And the stack resolves
    Then Alice is asked "search"
