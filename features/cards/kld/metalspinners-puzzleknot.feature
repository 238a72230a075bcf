Feature: Metalspinner's Puzzleknot

  @proves:metalspinners-puzzleknot
  Scenario: It trades a life for a card as it enters
    Given Alice controls 2 "Swamp"
    And Alice has "Metalspinner's Puzzleknot", "Ornithopter" in hand
    When Alice casts "Metalspinner's Puzzleknot"
    And the stack resolves
    And Alice casts "Ornithopter"
    And the stack resolves
    Then Alice has 1 card in hand
    And Alice has 19 life
    And Bob has 0 cards in hand
    And Bob has 20 life

  @proves:metalspinners-puzzleknot
  Scenario: Three mana and its sacrifice do the same again
    Given Alice controls "Metalspinner's Puzzleknot", 3 "Swamp"
    Then Alice can activate "Metalspinner's Puzzleknot"
    When Alice activates "Metalspinner's Puzzleknot"
    And the stack resolves
    Then Alice has 1 card in hand
    And Alice has 19 life
    And Bob has 0 cards in hand
    And Bob has 20 life
    And Alice has "Metalspinner's Puzzleknot" in graveyard
    And Alice controls 3 tapped "Swamp"

  @proves:metalspinners-puzzleknot @cr:602.2b
  Scenario: It is sacrificed before anyone can respond
    Given Alice controls "Metalspinner's Puzzleknot"
    And Alice has {B}{B}{B} in her mana pool
    When Alice activates "Metalspinner's Puzzleknot"
    Then Alice has "Metalspinner's Puzzleknot" in graveyard
    And the stack is "Metalspinner's Puzzleknot"
