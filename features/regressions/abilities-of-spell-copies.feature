Feature: A copy of a spell has the abilities that work on the stack

  @cr:707.10 @cr:113.6g
  Scenario: A copy of a spell that can't be countered can't be countered either
    Given Alice controls "Swamp", "Forest", 2 "Island", "Savannah Lions"
    And Bob controls "Grizzly Bears", 2 "Island"
    And Alice has "Abrupt Decay", "Counterspell" in hand
    And Bob has "Twincast" in hand
    When Alice casts "Abrupt Decay" targeting "Grizzly Bears"
    And Bob casts "Twincast" targeting "Abrupt Decay"
    And the top of the stack resolves
    And Bob answers "may" with yes
    And Bob answers "target" with "Savannah Lions"
    And Alice casts "Counterspell" targeting Bob's "Abrupt Decay"
    And the stack resolves
    Then Alice has "Savannah Lions", "Counterspell", "Abrupt Decay" in graveyard
