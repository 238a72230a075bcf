Feature: Glassblower's Puzzleknot

  @proves:glassblowers-puzzleknot
  Scenario: It scries 2 and gives two energy as it enters
    Given Alice controls 2 "Island"
    And Alice has "Glassblower's Puzzleknot", "Ornithopter" in hand
    And Alice has "Swamp", "Forest", "Terror" on top of her library
    When Alice casts "Glassblower's Puzzleknot"
    And the stack resolves
    Then Alice is asked "scry" with options "Swamp", "Forest"
    And Alice has 0 energy
    When Alice answers "scry" with "Swamp"
    And Alice casts "Ornithopter"
    And the stack resolves
    Then Alice has "Forest", "Terror" on top of her library
    And Alice has 2 energy
    And Bob has 0 energy

  @proves:glassblowers-puzzleknot
  Scenario: Three mana and its sacrifice do the same again
    Given Alice controls "Glassblower's Puzzleknot", 3 "Island"
    And Alice has "Swamp", "Forest", "Terror" on top of her library
    Then Alice can activate "Glassblower's Puzzleknot"
    When Alice activates "Glassblower's Puzzleknot"
    And the stack resolves
    Then Alice is asked "scry" with options "Swamp", "Forest"
    And Alice has 0 energy
    When Alice answers "scry" with "Swamp"
    Then Alice has "Forest", "Terror" on top of her library
    And Alice has 2 energy
    And Bob has 0 energy
    And Alice has "Glassblower's Puzzleknot" in graveyard
    And Alice controls 3 tapped "Island"

  @proves:glassblowers-puzzleknot @cr:602.2b
  Scenario: It is sacrificed before anyone can respond
    Given Alice controls "Glassblower's Puzzleknot"
    And Alice has {U}{U}{U} in her mana pool
    When Alice activates "Glassblower's Puzzleknot"
    Then Alice has "Glassblower's Puzzleknot" in graveyard
    And the stack is "Glassblower's Puzzleknot"
