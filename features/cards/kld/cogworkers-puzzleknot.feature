Feature: Cogworker's Puzzleknot

  @proves:cogworkers-puzzleknot
  Scenario: It makes a Servo as it enters
    Given Alice controls 2 "Plains"
    And Alice has "Cogworker's Puzzleknot", "Ornithopter" in hand
    When Alice casts "Cogworker's Puzzleknot"
    And the stack resolves
    And Alice casts "Ornithopter"
    And the stack resolves
    Then Alice controls 1 "Servo"
    And Bob controls no "Servo"
    And "Servo" is 1/1
    And "Servo" is an artifact
    And "Servo" is a creature
    And "Servo" is a Servo
    And "Servo" is colorless
    And "Servo" is untapped

  @proves:cogworkers-puzzleknot
  Scenario: Two mana and its sacrifice do the same again
    Given Alice controls "Cogworker's Puzzleknot", 2 "Plains"
    Then Alice can activate "Cogworker's Puzzleknot"
    When Alice activates "Cogworker's Puzzleknot"
    And the stack resolves
    Then Alice controls 1 "Servo"
    And Bob controls no "Servo"
    And "Servo" is 1/1
    And "Servo" is an artifact
    And "Servo" is a creature
    And "Servo" is a Servo
    And "Servo" is colorless
    And "Servo" is untapped
    And Alice has "Cogworker's Puzzleknot" in graveyard
    And Alice controls 2 tapped "Plains"

  @proves:cogworkers-puzzleknot @cr:602.2b
  Scenario: It is sacrificed before anyone can respond
    Given Alice controls "Cogworker's Puzzleknot"
    And Alice has {W}{W} in her mana pool
    When Alice activates "Cogworker's Puzzleknot"
    Then Alice has "Cogworker's Puzzleknot" in graveyard
    And the stack is "Cogworker's Puzzleknot"
