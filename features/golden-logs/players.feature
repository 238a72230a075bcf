Feature: Golden logs of three or more players

  Scenario: A commander ends one of three players
    Given the players are Alice, Bob and Carol
    And it is a Commander game
    And Alice controls "Pia Nalaar", "Hill Giant"
    And "Pia Nalaar" is Alice's commander
    And Alice has cast "Pia Nalaar" from the command zone 1 time
    And Bob controls "Forest"
    And Bob has 19 commander damage from "Pia Nalaar"
    And Carol controls "Gonti, Lord of Luxury"
    And "Gonti, Lord of Luxury" is Carol's commander
    When Alice attacks Bob with "Pia Nalaar"
    And Alice attacks Carol with "Hill Giant"
    And Carol blocks "Hill Giant" with "Gonti, Lord of Luxury"
    And combat ends
    And Carol answers "may" with yes
    And the turn ends
    Then the log matches its golden file

  Scenario: The active player of four concedes with a spell on the stack
    Given the players are Alice, Bob, Carol and Dave
    And Alice controls "Mountain", "Hill Giant"
    And "Hill Giant" is owned by Dave
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting Carol
    And Alice concedes
    And the turn ends
    Then the log matches its golden file
