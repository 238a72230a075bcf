Feature: Underhanded Designs

  @proves:underhanded-designs @ruling
  Scenario: Each artifact offers one payment of one mana to drain 1 life
    Given Alice controls "Underhanded Designs", 3 "Swamp"
    And Alice has 2 "Ornithopter" in hand
    And Bob controls "Swamp"
    When Alice casts "Ornithopter"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with no
    Then Alice has 20 life
    And Bob has 20 life
    When Alice casts "Ornithopter"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has 21 life
    And Bob has 19 life
    And Alice controls 1 tapped "Swamp"
    And the stack is empty
    And Bob was never asked "may"

  @proves:underhanded-designs
  Scenario: A nonartifact or an opponent's artifact doesn't trigger it
    Given Alice controls "Underhanded Designs"
    And Alice has "Forest" in hand
    And Bob has "Ornithopter" in hand
    When Alice plays "Forest"
    And the game advances to Bob's precombat main phase
    And Bob casts "Ornithopter"
    And the stack resolves
    Then "Underhanded Designs" triggered 0 times

  @proves:underhanded-designs @ruling
  Scenario: With two artifacts it is sacrificed to destroy a creature, even if one is then lost
    Given Alice controls "Underhanded Designs", 2 "Swamp", "Torch Gauntlet", "Sky Skiff"
    And Bob controls "Grizzly Bears"
    And Bob controls 2 "Mountain"
    And Bob has "Shatter" in hand
    Then Alice cannot activate "Underhanded Designs" targeting "Sky Skiff" because of target
    When Alice activates "Underhanded Designs" targeting "Grizzly Bears"
    And Bob casts "Shatter" targeting "Torch Gauntlet"
    And the stack resolves
    Then Bob has "Grizzly Bears" in graveyard
    And Alice has "Underhanded Designs" in graveyard
    And Alice controls 2 tapped "Swamp"

  @proves:underhanded-designs
  Scenario: One artifact of its controller's is too few
    Given Alice controls "Underhanded Designs", 2 "Swamp", "Torch Gauntlet"
    And Bob controls "Grizzly Bears", "Sky Skiff", "Icy Manipulator"
    Then Alice cannot activate "Underhanded Designs" because of restriction

  @proves:underhanded-designs
  Scenario: Three artifacts will do, and the creature can regenerate
    Given Alice controls "Underhanded Designs", 2 "Swamp", 3 "Torch Gauntlet"
    And Bob controls "Drudge Skeletons", "Swamp"
    When Alice activates "Underhanded Designs" targeting "Drudge Skeletons"
    And Bob activates "Drudge Skeletons"
    And the stack resolves
    Then Bob controls tapped "Drudge Skeletons"

  @proves:underhanded-designs
  Scenario: Its ability needs black mana
    Given Alice controls "Underhanded Designs", 2 "Mountain", 2 "Torch Gauntlet"
    And Bob controls "Grizzly Bears"
    Then Alice cannot activate "Underhanded Designs" because of cost

  @proves:underhanded-designs @cr:602.2b
  Scenario: It is sacrificed before anyone can respond
    Given Alice controls "Underhanded Designs"
    And Alice has {B}{B} in her mana pool
    And Alice controls "Mox Jet", "Mox Ruby"
    And Bob controls "Craw Wurm"
    When Alice activates "Underhanded Designs" targeting "Craw Wurm"
    Then Alice has "Underhanded Designs" in graveyard
    And the stack is "Underhanded Designs"
