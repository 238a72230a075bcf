Feature: More players

  Scenario: Six play Commander
    Given the players are Alice, Bob, Carol, Dave, Erin and Frank
    And it is a Commander game
    And Alice controls 3 "Forest", "Mountain", "Zada, Hedron Grinder", "Serra Angel", "Craw Wurm", "Holy Strength"
    And "Holy Strength" is attached to "Craw Wurm"
    And "Zada, Hedron Grinder" is Alice's commander
    And Alice has cast "Zada, Hedron Grinder" from the command zone 1 time
    And Alice has 2 "Lightning Bolt", "Giant Growth" in hand
    And Bob has "Pia Nalaar" in the command zone
    And Bob has cast "Pia Nalaar" from the command zone 2 times
    And Bob has 9 commander damage from "Zada, Hedron Grinder"
    And Bob controls 2 "Island", "Giant Spider"
    And Carol has 3 life
    And Carol controls "Hill Giant"
    And Dave controls "Chandra, Torch of Defiance", 3 "Swamp"
    And Erin controls "Mountain", "Wall of Stone"
    And Erin has "Lightning Bolt" in hand
    And Frank has 4 commander damage from "Pia Nalaar"
    When Alice casts "Lightning Bolt" targeting Carol
    And the stack resolves
    Then Carol loses
    When Alice attacks Bob with "Zada, Hedron Grinder"
    And Alice attacks "Chandra, Torch of Defiance" with "Serra Angel"
    And Alice attacks Erin with "Craw Wurm"
    And Erin blocks "Craw Wurm" with "Wall of Stone"
    And Alice casts "Giant Growth" targeting "Serra Angel"
    And Erin casts "Lightning Bolt" targeting Frank
    Then Bob has 0 life

  Scenario: Three play
    Given the players are Ann, Ben and Cat
    And Ann controls "Craw Wurm", "Hill Giant"
    And Cat controls "Grizzly Bears"
    When Ann attacks Ben with "Craw Wurm"
    And Ann attacks Cat with "Hill Giant"
    Then Ben has 0 life
