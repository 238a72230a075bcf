Feature: Animate Dead

  @proves:animate-dead @ruling
  Scenario: It enters on the card, then brings the creature back one power weaker
    Given Alice has "Animate Dead" in hand
    And Alice has {B}{B} in her mana pool
    And Bob has "Hill Giant", "Craw Wurm" in graveyard
    And Alice controls "Gray Ogre"
    When Alice casts "Animate Dead" targeting "Hill Giant"
    And the top of the stack resolves
    Then Alice controls "Animate Dead"
    And Bob has "Hill Giant" in graveyard
    And "Hill Giant" in graveyard is 3/3
    When the stack resolves
    Then Alice controls "Hill Giant"
    And "Animate Dead" is attached to "Hill Giant"
    And "Hill Giant" is 2/3
    And "Gray Ogre" is 2/2
    And Bob has "Craw Wurm" in graveyard
    When the game advances to Alice's upkeep
    Then "Animate Dead" is attached to "Hill Giant"
    And "Hill Giant" is 2/3

  @proves:animate-dead
  Scenario: Only a creature card in a graveyard can be targeted
    Given Alice has "Animate Dead", "Craw Wurm" in hand
    And Alice has {B}{B} in her mana pool
    And Alice has "Hill Giant", "Forest" in graveyard
    And Bob controls "Gray Ogre"
    Then Alice can cast "Animate Dead" targeting "Hill Giant"
    And Alice cannot cast "Animate Dead" targeting "Forest" because of target
    And Alice cannot cast "Animate Dead" targeting "Gray Ogre" because of target
    And Alice cannot cast "Animate Dead" targeting "Craw Wurm" in hand because of target

  @proves:animate-dead
  Scenario: When the Aura leaves, whoever then controls the creature sacrifices it
    Given Alice has "Animate Dead" in hand
    And Alice has {B}{B} in her mana pool
    And Alice has "Hill Giant" in graveyard
    And Bob controls 5 "Mountain", 2 "Plains", "Gray Ogre"
    And Bob has "Disenchant", "Act of Aggression" in hand
    When Alice casts "Animate Dead" targeting "Hill Giant"
    And the stack resolves
    And Bob casts "Act of Aggression" targeting "Hill Giant"
    And the stack resolves
    And Bob casts "Disenchant" targeting "Animate Dead"
    And the top of the stack resolves
    Then Bob controls "Hill Giant"
    And "Hill Giant" is 3/3
    When the stack resolves
    Then Alice has "Animate Dead", "Hill Giant" in graveyard
    And Bob controls "Gray Ogre"

  @proves:animate-dead
  Scenario: Exiling the Aura on a later turn also costs the creature
    Given Alice controls 7 "Plains"
    And Alice has "Animate Dead", "Scour from Existence" in hand
    And Alice has {B}{B} in her mana pool
    And Alice has "Hill Giant" in graveyard
    When Alice casts "Animate Dead" targeting "Hill Giant"
    And the stack resolves
    And the turn ends
    And Alice casts "Scour from Existence" targeting "Animate Dead"
    And the stack resolves
    Then Alice has "Hill Giant" in graveyard

  @proves:animate-dead @ruling @cr:603.4
  Scenario: With the Aura gone before its trigger resolves, the card stays dead
    Given Alice has "Animate Dead", "Disenchant" in hand
    And Alice has {B}{B}{W}{W} in her mana pool
    And Alice has "Hill Giant" in graveyard
    When Alice casts "Animate Dead" targeting "Hill Giant"
    And the top of the stack resolves
    And Alice casts "Disenchant" targeting "Animate Dead"
    And the stack resolves
    Then Alice has "Animate Dead", "Hill Giant" in graveyard

  @proves:animate-dead
  Scenario: With the card gone before the trigger resolves, the Aura is put into the graveyard
    Given Alice controls "Swamp"
    And Alice has "Animate Dead", "Fade from Memory" in hand
    And Alice has {B}{B} in her mana pool
    And Alice has "Hill Giant" in graveyard
    When Alice casts "Animate Dead" targeting "Hill Giant"
    And the top of the stack resolves
    And Alice casts "Fade from Memory" targeting "Hill Giant"
    And the stack resolves
    Then Alice has "Animate Dead" in graveyard
    And Alice has "Hill Giant" in exile

  @proves:animate-dead @ruling
  Scenario: A creature with protection from black comes back and is then sacrificed
    Given Alice has "Animate Dead" in hand
    And Alice has {B}{B} in her mana pool
    And Bob has "White Knight" in graveyard
    When Alice casts "Animate Dead" targeting "White Knight"
    And the top of the stack resolves
    And the top of the stack resolves
    Then Alice controls "White Knight"
    And Alice has "Animate Dead" in graveyard
    When the stack resolves
    Then Bob has "White Knight" in graveyard

  @proves:animate-dead @ruling
  Scenario: Shroud stops neither the targeting in the graveyard nor the attaching
    Given Alice has "Animate Dead" in hand
    And Alice has {B}{B} in her mana pool
    And Bob has "Humble Budoka" in graveyard
    When Alice casts "Animate Dead" targeting "Humble Budoka"
    And the stack resolves
    Then "Animate Dead" is attached to "Humble Budoka"
    And "Humble Budoka" is 1/2

  @proves:animate-dead @ruling
  Scenario: It can't be moved to another creature
    Given Alice has "Animate Dead", "Aura Finesse" in hand
    And Alice has {B}{B} in her mana pool
    And Alice has "Hill Giant" in graveyard
    And Alice controls "Gray Ogre", "Island"
    When Alice casts "Animate Dead" targeting "Hill Giant"
    And the stack resolves
    And Alice casts "Aura Finesse" targeting "Animate Dead", "Gray Ogre"
    And the stack resolves
    Then "Animate Dead" is attached to "Hill Giant"
    And "Gray Ogre" is 2/2

  @proves:animate-dead
  Scenario: It falls off a permanent that stops being a creature, which is then sacrificed
    Given Alice controls "Plains"
    And Alice has "Animate Dead", "Swift Reconfiguration" in hand
    And Alice has {B}{B} in her mana pool
    And Alice has "Hill Giant" in graveyard
    When Alice casts "Animate Dead" targeting "Hill Giant"
    And the stack resolves
    And Alice casts "Swift Reconfiguration" targeting "Hill Giant"
    And the stack resolves
    Then Alice has "Animate Dead", "Hill Giant" in graveyard

  @proves:animate-dead
  Scenario: When the creature dies again, the Aura follows it and nothing returns
    Given Alice has "Animate Dead", "Lightning Bolt" in hand
    And Alice has {B}{B}{R} in her mana pool
    And Bob has "Hill Giant" in graveyard
    When Alice casts "Animate Dead" targeting "Hill Giant"
    And the stack resolves
    And Alice casts "Lightning Bolt" targeting "Hill Giant"
    And the stack resolves
    Then Alice has "Animate Dead" in graveyard
    And Bob has "Hill Giant" in graveyard

  @proves:animate-dead
  Scenario: An animated Clone copies a creature and keeps the Aura
    Given Alice has "Animate Dead" in hand
    And Alice has {B}{B} in her mana pool
    And Alice has "Clone" as "copy" in graveyard
    And Bob controls "Craw Wurm"
    And Alice will answer "may" with yes
    When Alice casts "Animate Dead" targeting "Clone"
    And the stack resolves
    Then "copy" is 5/4
    And "Animate Dead" is attached to "copy"

  @proves:animate-dead @cr:400.7
  Scenario: A flickered creature is a new object, and is kept without the Aura
    Given Alice has "Animate Dead", "Cloudshift" in hand
    And Alice controls 3 "Scrubland"
    And Alice has "Hill Giant" in graveyard
    When Alice casts "Animate Dead" targeting "Hill Giant"
    And the stack resolves
    And Alice casts "Cloudshift" targeting "Hill Giant"
    And the stack resolves
    Then Alice has "Animate Dead" in graveyard
    And "Hill Giant" is 3/3

  @proves:animate-dead @cr:608.3b
  Scenario: With the card gone before the spell resolves, the Aura never enters
    Given Alice controls "Swamp"
    And Alice has "Animate Dead", "Fade from Memory" in hand
    And Alice has {B}{B} in her mana pool
    And Alice has "Hill Giant" in graveyard
    When Alice casts "Animate Dead" targeting "Hill Giant"
    And Alice casts "Fade from Memory" targeting "Hill Giant"
    And the stack resolves
    Then Alice has "Animate Dead" in graveyard
    And "Animate Dead" triggered 0 times

  @proves:animate-dead
  Scenario: The creature is newly arrived, and its own arrival triggers
    Given Alice has "Animate Dead" in hand
    And Alice has {B}{B} in her mana pool
    And Bob has "Filigree Familiar" in graveyard
    When Alice casts "Animate Dead" targeting "Filigree Familiar"
    And the stack resolves
    Then Alice has 22 life
    And Alice cannot attack with "Filigree Familiar" because of restriction
