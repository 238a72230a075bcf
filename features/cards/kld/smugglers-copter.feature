Feature: Smuggler's Copter

  @proves:smugglers-copter @cr:702.122a
  Scenario: Crewing it takes 1 power
    Given Alice controls "Smuggler's Copter", "Llanowar Elves", "Ornithopter"
    Then "Smuggler's Copter" is not a creature
    And Alice cannot crew "Smuggler's Copter" with "Ornithopter" because of cost
    When Alice crews "Smuggler's Copter" with "Llanowar Elves"
    And the stack resolves
    Then "Smuggler's Copter" is a creature
    And "Smuggler's Copter" is 3/3
    And "Llanowar Elves" is tapped
    And "Smuggler's Copter" has flying

  @proves:smugglers-copter
  Scenario: Attacking lets you draw and then discard
    Given Alice controls "Smuggler's Copter", "Grizzly Bears", "Gray Ogre"
    And Alice has "Island" in hand
    And Alice has "Terror" on top of her library
    And Bob has "Forest" in hand
    When Alice crews "Smuggler's Copter" with "Grizzly Bears"
    And the stack resolves
    And Alice attacks with "Smuggler's Copter", "Gray Ogre"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice is asked "discard" with options "Island", "Terror"
    When Alice answers "discard" with "Island"
    Then Alice has "Terror" in hand
    And Alice has "Island" in graveyard
    And Bob has "Forest" in hand
    And Bob has 1 card in hand
    And Bob has 0 cards in graveyard
    And "Smuggler's Copter" triggered 1 time
    And it is Alice's declare attackers step

  @proves:smugglers-copter @cr:121.3
  Scenario: You may choose to draw from an empty library, and lose
    Given Alice controls "Smuggler's Copter", "Grizzly Bears"
    And Alice's library is empty
    And Alice has "Island" in hand
    When Alice crews "Smuggler's Copter" with "Grizzly Bears"
    And the stack resolves
    And Alice attacks with "Smuggler's Copter"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice loses by empty library
    And Alice has "Island" in graveyard

  @proves:smugglers-copter
  Scenario: Blocking offers the same, and declining discards nothing
    Given Alice controls "Hill Giant"
    And Bob controls "Smuggler's Copter", "Grizzly Bears", "Gray Ogre"
    And Bob has "Forest" in hand
    When Alice attacks with "Hill Giant"
    And Bob crews "Smuggler's Copter" with "Grizzly Bears"
    And the stack resolves
    And Bob blocks "Hill Giant" with "Smuggler's Copter", "Gray Ogre"
    And the stack resolves
    And Bob answers "may" with no
    Then Bob has "Forest" in hand
    And Bob has 20 cards in library
    And "Smuggler's Copter" triggered 1 time
    And it is Alice's declare blockers step
