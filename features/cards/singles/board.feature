Feature: Singles of the battlefield

  Scenario: Steel Hellkite destroys only what the player it hit controls, and only once a turn
    Given the players are Alice, Bob and Carol
    And Alice controls "Steel Hellkite", 4 "Mountain"
    And Bob controls "Grizzly Bears", "Hill Giant"
    And Carol controls "White Knight"
    When Alice attacks Bob with "Steel Hellkite"
    And combat ends
    And Alice activates ability 2 of "Steel Hellkite" with X=2
    And the stack resolves
    Then Bob has "Grizzly Bears" in graveyard
    And Bob controls "Hill Giant"
    And Carol controls "White Knight"
    And Alice cannot activate ability 2 of "Steel Hellkite" with X=2 because of restriction
