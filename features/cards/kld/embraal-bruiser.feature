Feature: Embraal Bruiser

  @proves:embraal-bruiser
  Scenario: It enters tapped, and has menace only with an artifact on its side
    Given Alice controls 2 "Swamp"
    And Alice has "Embraal Bruiser" in hand
    And Alice has "Ornithopter" in hand
    And Bob controls "Torch Gauntlet"
    When Alice casts "Embraal Bruiser"
    And the stack resolves
    Then "Embraal Bruiser" is tapped
    And "Embraal Bruiser" does not have menace
    When Alice casts "Ornithopter"
    And the stack resolves
    Then "Embraal Bruiser" has menace
    And "Ornithopter" is untapped
    And "Ornithopter" does not have menace

  @proves:embraal-bruiser @ruling
  Scenario: Menace gained after a block doesn't undo it
    Given Alice controls "Embraal Bruiser", 3 "Plains"
    And Alice has "Shimmer Myr" in hand
    And Bob controls "Wall of Stone"
    When Alice attacks with "Embraal Bruiser"
    And Bob blocks "Embraal Bruiser" with "Wall of Stone"
    And Alice casts "Shimmer Myr"
    And the stack resolves
    Then "Embraal Bruiser" has menace
    And "Embraal Bruiser" is blocked
    When combat ends
    Then Bob has 20 life

  @proves:embraal-bruiser @cr:614.1d
  Scenario: It enters tapped, and no trigger is needed for that
    Given Alice has "Embraal Bruiser" in hand
    And Alice has {B}{B} in her mana pool
    When Alice casts "Embraal Bruiser"
    And the top of the stack resolves
    Then the stack is empty
    And "Embraal Bruiser" is tapped
