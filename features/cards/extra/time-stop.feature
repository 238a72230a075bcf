Feature: Time Stop

  @proves:time-stop @ruling @cr:724.1b
  Scenario: The whole stack is exiled, even a spell that can't be countered
    Given Alice controls "Grizzly Bears", 3 "Plains", "Island"
    And Alice has "Supreme Verdict" in hand
    And Bob controls 6 "Island"
    And Bob has "Time Stop" in hand
    When Alice casts "Supreme Verdict"
    And Bob casts "Time Stop"
    And the stack resolves
    Then it is Bob's upkeep
    And Alice has "Supreme Verdict" in exile
    And Bob has "Time Stop" in exile
    And Alice controls "Grizzly Bears"

  @proves:time-stop @ruling @cr:724.1d
  Scenario: Combat stops, and the cleanup step happens in full
    Given Alice controls "Craw Wurm", "Forest"
    And Alice has "Giant Growth", 8 "Filler" in hand
    And "Craw Wurm" has 1 damage
    And Bob controls 6 "Island"
    And Bob has "Time Stop" in hand
    When Alice attacks with "Craw Wurm"
    And Alice casts "Giant Growth" targeting "Craw Wurm"
    And the stack resolves
    And Bob casts "Time Stop"
    And the stack resolves
    Then Bob has 20 life
    And "Craw Wurm" is 6/4
    And "Craw Wurm" has no damage
    And "Craw Wurm" is not attacking
    And Alice has 7 cards in hand

  @proves:time-stop @ruling @cr:724.1e
  Scenario: What waits for the end step waits for the next turn's
    Given Alice controls 6 "Island", "Grizzly Bears", 2 "Plains"
    And Alice has "Time Stop", "Turn to Mist" in hand
    When Alice casts "Turn to Mist" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Time Stop"
    And the stack resolves
    Then Alice has "Grizzly Bears" in exile
    When the game advances to Bob's end step
    And the stack resolves
    Then Alice controls "Grizzly Bears"

  @proves:time-stop @ruling @cr:724.1f
  Scenario: An ability that triggers on the way resolves in the cleanup step
    Given Alice controls 6 "Island", "Feast of Sanity"
    And Alice has "Time Stop", 8 "Filler" in hand
    And Alice will answer "target" with Bob
    When Alice casts "Time Stop"
    And the top of the stack resolves
    Then it is turn 3
    And the stack is "Feast of Sanity"
    When the stack resolves
    And the turn ends
    Then Alice has 21 life
    And it is turn 4
