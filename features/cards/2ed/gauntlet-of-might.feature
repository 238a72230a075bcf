@proves:gauntlet-of-might
Feature: Gauntlet of Might

  Scenario: Every red creature gets +1/+1
    Given Alice controls "Gauntlet of Might", "Gray Ogre", "Grizzly Bears"
    And Bob controls "Hill Giant"
    Then "Gray Ogre" is 3/3
    And "Hill Giant" is 4/4
    And "Grizzly Bears" is 2/2

  Scenario: Every Mountain gives its controller an extra red mana
    Given Alice controls "Gauntlet of Might", "Mountain", "Forest"
    And Bob controls "Mountain"
    When Alice taps "Mountain" for {R}
    And Alice taps "Forest" for {G}
    And Bob taps "Mountain" for {R}
    Then Alice has {R}{R}{G} in her mana pool
    And Bob has {R}{R} in his mana pool

  @ruling
  Scenario: A dual Mountain gives the red mana whichever color it makes
    Given Alice controls "Gauntlet of Might", "Taiga"
    When Alice taps "Taiga" for {G}
    Then Alice has {R}{G} in her mana pool

  Scenario: Sleight of Mind changes the color word but not the mana symbol
    Given Alice controls "Gauntlet of Might", "Mountain", "Island", "Grizzly Bears", "Gray Ogre"
    And Alice has "Sleight of Mind" in hand
    When Alice casts "Sleight of Mind" targeting "Gauntlet of Might" paying with "Island"
    And the stack resolves
    And Alice answers "color" with red, green
    And Alice taps "Mountain" for {R}
    Then "Grizzly Bears" is 3/3
    And "Gray Ogre" is 2/2
    And Alice has {R}{R} in her mana pool

  @proves:gauntlet-of-might
  Scenario: The land's controller gets the mana, not its owner
    Given Bob controls "Gauntlet of Might"
    And Alice controls "Mountain"
    And "Mountain" is owned by Bob
    When Alice taps "Mountain" for {R}
    Then Alice has {R}{R} in her mana pool
    And Bob has no mana in his mana pool
