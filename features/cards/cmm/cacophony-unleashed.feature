Feature: Cacophony Unleashed

  @proves:cacophony-unleashed
  Scenario: Returned from the graveyard, it destroys nothing
    Given Alice controls 4 "Plains", "Grizzly Bears"
    And Alice has "Replenish" in hand
    And Alice has "Cacophony Unleashed" in graveyard
    When Alice casts "Replenish"
    And the top of the stack resolves
    Then Alice has priority
    And the stack has 1 object
    When the stack resolves
    Then Alice controls "Grizzly Bears"
    And "Cacophony Unleashed" is 6/6

  @proves:cacophony-unleashed
  Scenario: Cast by another player, it destroys nothing
    Given Alice controls 7 "Swamp", "Grizzly Bears"
    And Alice has "Cacophony Unleashed" in hand
    And Bob controls 6 "Island"
    And Bob has "Aethersnatch" in hand
    When Alice casts "Cacophony Unleashed"
    And Bob casts "Aethersnatch" targeting "Cacophony Unleashed"
    And the stack resolves
    Then Alice has priority
    And Alice controls "Grizzly Bears"
    And Bob controls "Cacophony Unleashed"
