Feature: Woodweaver's Puzzleknot

  @proves:woodweavers-puzzleknot
  Scenario: It gives three life and three energy as it enters
    Given Alice controls 2 "Forest"
    And Alice has "Woodweaver's Puzzleknot", "Ornithopter" in hand
    When Alice casts "Woodweaver's Puzzleknot"
    And the stack resolves
    And Alice casts "Ornithopter"
    And the stack resolves
    Then Alice has 23 life
    And Alice has 3 energy
    And Bob has 20 life
    And Bob has 0 energy

  @proves:woodweavers-puzzleknot
  Scenario: Three mana and its sacrifice do the same again
    Given Alice controls "Woodweaver's Puzzleknot", 3 "Forest"
    Then Alice can activate "Woodweaver's Puzzleknot"
    When Alice activates "Woodweaver's Puzzleknot"
    And the stack resolves
    Then Alice has 23 life
    And Alice has 3 energy
    And Bob has 20 life
    And Bob has 0 energy
    And Alice has "Woodweaver's Puzzleknot" in graveyard
    And Alice controls 3 tapped "Forest"

  @proves:woodweavers-puzzleknot @cr:602.2b
  Scenario: It is sacrificed before anyone can respond
    Given Alice controls "Woodweaver's Puzzleknot"
    And Alice has {G}{G}{G} in her mana pool
    When Alice activates "Woodweaver's Puzzleknot"
    Then Alice has "Woodweaver's Puzzleknot" in graveyard
    And the stack is "Woodweaver's Puzzleknot"
