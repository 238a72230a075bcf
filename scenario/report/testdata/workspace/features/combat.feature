Feature: Combat tricks

  @cr:509.1 @cr:510.1c
  Scenario: Giant Growth lets the Angel survive a double block
    Given Alice controls 3 "Forest", "Plains", "Serra Angel", "Grizzly Bears", "Holy Strength", "Longtusk Cub"
    And "Holy Strength" is attached to "Grizzly Bears"
    And "Longtusk Cub" has 2 +1/+1 counters
    And Alice has "Giant Growth" in hand
    And Bob controls 2 "Mountain", "Island", "Air Elemental", "Giant Spider", "Prodigal Sorcerer"
    And Bob has "Lightning Bolt", "Counterspell" in hand
    And Bob has "Fireball" in graveyard
    And Bob has 14 life
    When Alice attacks with "Serra Angel", "Longtusk Cub"
    And Bob blocks "Serra Angel" with "Air Elemental", "Giant Spider"
    And Alice casts "Giant Growth" targeting "Serra Angel"
    And Bob casts "Lightning Bolt" targeting "Serra Angel"
    Then "Serra Angel" is 7/7
    When the stack resolves
    Then Bob has 14 life

  @cr:601.2c
  Scenario: A trigger waits for its answer
    Given Alice controls "Mountain", "Iron Star", "Sol Ring"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting Bob
    And the stack resolves
    Then Alice is asked "may"
