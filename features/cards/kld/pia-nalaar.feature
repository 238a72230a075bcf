Feature: Pia Nalaar

  @proves:pia-nalaar
  Scenario: She brings a flying Thopter
    Given Alice controls 3 "Mountain"
    And Alice has "Pia Nalaar" in hand
    And Alice has "Forest" in hand
    When Alice casts "Pia Nalaar"
    And the stack resolves
    And Alice plays "Forest"
    Then the stack is empty
    And Alice controls 1 "Thopter"
    And Bob controls no "Thopter"
    And "Thopter" is 1/1
    And "Thopter" has flying
    And "Thopter" is an artifact
    And "Thopter" is a creature
    And "Thopter" is a Thopter
    And "Thopter" is colorless
    And "Thopter" is untapped

  @proves:pia-nalaar
  Scenario: Two mana give an artifact creature +1/+0 for the turn
    Given Alice controls "Pia Nalaar", 2 "Mountain", "Ornithopter", "Torch Gauntlet"
    Then Alice cannot activate ability 1 of "Pia Nalaar" targeting "Pia Nalaar" because of target
    And Alice cannot activate ability 1 of "Pia Nalaar" targeting "Torch Gauntlet" because of target
    When Alice activates ability 1 of "Pia Nalaar" targeting "Ornithopter"
    And the stack resolves
    Then "Ornithopter" is 1/2
    And Alice controls 2 tapped "Mountain"
    When the turn ends
    Then "Ornithopter" is 0/2

  @proves:pia-nalaar
  Scenario: Her first ability needs red mana
    Given Alice controls "Pia Nalaar", 2 "Swamp", "Ornithopter"
    Then Alice cannot activate ability 1 of "Pia Nalaar" because of cost

  @proves:pia-nalaar
  Scenario: One mana and an artifact stop a creature from blocking this turn
    Given Alice controls "Pia Nalaar", "Swamp", "Torch Gauntlet"
    And Bob controls "Wall of Stone", "Hill Giant"
    Then Alice cannot activate ability 2 of "Pia Nalaar" targeting "Swamp" because of target
    When Alice activates ability 2 of "Pia Nalaar" targeting "Wall of Stone"
    And the stack resolves
    And Alice attacks with "Pia Nalaar"
    Then Alice has "Torch Gauntlet" in graveyard
    And "Swamp" is tapped
    And Bob cannot block "Pia Nalaar" with "Wall of Stone" because of restriction
    And Bob can block "Pia Nalaar" with "Hill Giant"
    When the turn ends
    And the game advances to Alice's precombat main phase
    And Alice attacks with "Pia Nalaar"
    Then Bob can block "Pia Nalaar" with "Wall of Stone"

  @proves:pia-nalaar @ruling
  Scenario: Used after a block, it doesn't undo the block
    Given Alice controls "Pia Nalaar", "Swamp", "Torch Gauntlet"
    And Bob controls "Wall of Stone"
    When Alice attacks with "Pia Nalaar"
    And Bob blocks "Pia Nalaar" with "Wall of Stone"
    And Alice activates ability 2 of "Pia Nalaar" targeting "Wall of Stone"
    And combat ends
    Then Bob has 20 life
    And "Wall of Stone" has 2 damage

  @proves:pia-nalaar @ruling @cr:704.5j
  Scenario: A legend with a similar name can stay beside her
    Given Alice controls "Pia Nalaar", 4 "Mountain"
    And Alice has "Pia and Kiran Nalaar" in hand
    When Alice casts "Pia and Kiran Nalaar"
    And the stack resolves
    Then Alice controls "Pia Nalaar", "Pia and Kiran Nalaar"

  @proves:pia-nalaar @cr:602.2b
  Scenario: The artifact is sacrificed before anyone can respond
    Given Alice controls "Pia Nalaar", "Mountain", "Glasses of Urza"
    And Bob controls "Craw Wurm"
    When Alice activates ability 2 of "Pia Nalaar" targeting "Craw Wurm"
    Then Alice has "Glasses of Urza" in graveyard
    And the stack is "Pia Nalaar"
