Feature: A keyword action as another player's cost

  @cr:701.59a @cr:702.21a
  Scenario: Evidence for ward comes from the graveyard of the player who pays
    Given Alice controls 2 "Swamp"
    And Alice has "Terror" in hand
    And Alice has "Hill Giant" in graveyard
    And Bob controls "Axebane Ferox"
    And Alice will answer "may" with yes
    When Alice casts "Terror" targeting "Axebane Ferox"
    And the stack resolves
    Then Alice has "Hill Giant" in exile
    And Bob has "Axebane Ferox" in graveyard
