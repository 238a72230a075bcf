Feature: Eager Construct

  @proves:eager-construct @ruling @cr:701.22c
  Scenario: Both players look at once, then decide in turn order
    Given Alice controls 2 "Plains"
    And Alice has "Eager Construct", "Ornithopter" in hand
    And Alice has "Terror", "Island" on top of her library
    And Bob has "Swamp", "Forest" on top of his library
    When Alice casts "Eager Construct"
    And the stack resolves
    And Alice answers "may" with yes
    And Bob answers "may" with yes
    Then Alice is asked "scry" with options "Terror"
    And Bob looked at "Swamp"
    When Alice answers "scry" with "Terror"
    Then Bob is asked "scry" with options "Swamp"
    When Bob answers "scry" with "Swamp"
    And Alice casts "Ornithopter"
    And the stack resolves
    Then Alice has "Island" on top of her library
    And Bob has "Forest" on top of his library

  @proves:eager-construct
  Scenario: You may decline while the opponent scries
    Given Alice controls 2 "Plains"
    And Alice has "Eager Construct", "Ornithopter" in hand
    And Alice has "Terror", "Island" on top of her library
    And Bob has "Swamp", "Forest" on top of his library
    When Alice casts "Eager Construct"
    And the stack resolves
    And Alice answers "may" with no
    And Bob answers "may" with yes
    Then Bob is asked "scry" with options "Swamp"
    And Alice did not look at "Terror"

  @proves:eager-construct
  Scenario: The opponent may decline while you scry
    Given Alice controls 2 "Plains"
    And Alice has "Eager Construct", "Ornithopter" in hand
    And Alice has "Terror", "Island" on top of her library
    And Bob has "Swamp", "Forest" on top of his library
    When Alice casts "Eager Construct"
    And the stack resolves
    And Alice answers "may" with yes
    And Bob answers "may" with no
    Then Alice is asked "scry" with options "Terror"
    And Bob did not look at "Swamp"
    When Alice answers "scry" with nothing
    Then Alice has priority
    And Alice has "Terror" on top of her library

  @proves:eager-construct @cr:101.4
  Scenario Outline: In the opponent's turn, the opponent chooses first
    Given it is Bob's end step
    And Alice controls "Eager Construct", "Plains"
    And Alice has "Cloudshift" in hand
    And Alice has "Terror" on top of her library
    And Bob has "Swamp" on top of his library
    When Alice casts "Cloudshift" targeting "Eager Construct"
    And the stack resolves
    Then Bob is asked "may"
    When Bob answers "may" with <Bob>
    Then Alice is asked "may"
    When Alice answers "may" with <Alice>
    Then <scryer> is asked "scry" with options "<card>"

    Examples:
      | Bob | Alice | scryer | card   |
      | yes | no    | Bob    | Swamp  |
      | no  | yes   | Alice  | Terror |

  @proves:eager-construct @cr:101.4 @cr:701.22c
  Scenario: Each of three players decides for themself, before anyone scries
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Forest"
    And Alice has "Eager Construct" in hand
    And Bob has "Fog" on top of his library
    And Carol has "Terror" on top of her library
    When Alice casts "Eager Construct"
    And the stack resolves
    And Alice answers "may" with no
    And Bob answers "may" with yes
    And Carol answers "may" with no
    And Bob answers "scry" with "Fog"
    Then Bob's library is 20 "Filler", "Fog"
    And Carol did not look at "Terror"
    And Alice was never asked "scry"
