Feature: Taurean Mauler

  @answered @model-labelled @proves:taurean-mauler
  Scenario: After Bob casts Ancient Brontodon, Taurean Mauler is 3/3
    Given it is Bob's precombat main phase
    And Alice controls "Taurean Mauler"
    And Bob controls 8 "Forest"
    And Bob has "Ancient Brontodon" in hand
    Then "Taurean Mauler" has changeling
    When Bob casts "Ancient Brontodon"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then "Taurean Mauler" is 3/3

  @answered @model-labelled @proves:taurean-mauler
  Scenario: After Alice casts Hill Giant, Taurean Mauler triggered 0 times
    Given Alice controls "Taurean Mauler", 4 "Mountain"
    And Alice has "Hill Giant" in hand
    When Alice casts "Hill Giant"
    Then "Taurean Mauler" triggered 0 times
    And Alice has priority

  @answered @model-labelled @proves:taurean-mauler
  Scenario: After Alice casts Taurean Mauler and Carol casts Giant Growth, Alice is asked may
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Mountain"
    And Alice has "Taurean Mauler" in hand
    And Carol controls "Forest"
    And Carol has "Giant Growth" in hand
    When Alice casts "Taurean Mauler"
    And the game advances to Bob's precombat main phase
    And Carol casts "Giant Growth" targeting "Taurean Mauler"
    And the stack resolves
    Then Alice is asked "may"
