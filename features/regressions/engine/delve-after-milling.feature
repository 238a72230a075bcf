Feature: Delve after another player's spell fills the graveyard

  @cr:702.66a
  Scenario: The spell is offered as soon as there are cards enough
    Given it is Bob's precombat main phase
    And Alice controls "Swamp", "Hill Giant"
    And Alice has "Death Rattle" in hand
    And Bob controls 9 "Island"
    And Bob has "Sorcerous Squall" in hand
    When Bob casts "Sorcerous Squall" targeting Alice
    And the stack resolves
    And Bob answers "may" with no
    And Bob passes priority
    Then the game's invariants hold
    And Alice can cast "Death Rattle" targeting "Hill Giant"
