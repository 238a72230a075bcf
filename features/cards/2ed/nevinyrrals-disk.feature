@proves:nevinyrrals-disk
Feature: Nevinyrral's Disk

  Scenario: It enters tapped, and other permanents don't
    Given Alice controls 4 "Forest"
    And Alice has "Nevinyrral's Disk", "Mox Jet" in hand
    When Alice casts "Nevinyrral's Disk"
    And the stack resolves
    And Alice casts "Mox Jet"
    And the stack resolves
    Then "Nevinyrral's Disk" is tapped
    And "Mox Jet" is untapped

  @ruling
  Scenario: It destroys all artifacts, creatures and enchantments, itself among them
    Given Alice controls "Nevinyrral's Disk", "Grizzly Bears", "Crusade", "Mox Jet"
    And Alice has {C} in her mana pool
    And Bob controls "Sol Ring", "Hill Giant", "Bad Moon", "Forest", "Chandra, Torch of Defiance"
    When Alice activates "Nevinyrral's Disk"
    Then "Nevinyrral's Disk" is tapped
    And Alice has no mana in her mana pool
    When the stack resolves
    Then Alice has "Nevinyrral's Disk", "Grizzly Bears", "Crusade", "Mox Jet" in graveyard
    And Bob has "Sol Ring", "Hill Giant", "Bad Moon" in graveyard
    And Bob controls "Forest", "Chandra, Torch of Defiance"

  @ruling
  Scenario: It survives if it regenerates
    Given Alice controls "Nevinyrral's Disk", "Animate Artifact", 2 "Plains"
    And "Animate Artifact" is attached to "Nevinyrral's Disk"
    And Alice has "Death Ward" in hand
    When Alice activates "Nevinyrral's Disk"
    And Alice casts "Death Ward" targeting "Nevinyrral's Disk"
    And the stack resolves
    Then Alice controls "Nevinyrral's Disk"
    And Alice has "Animate Artifact" in graveyard

  @ruling
  Scenario: It survives if it is indestructible
    Given Alice controls "Nevinyrral's Disk", "Animate Artifact", 2 "Plains"
    And "Animate Artifact" is attached to "Nevinyrral's Disk"
    And Alice has "Built to Last" in hand
    When Alice activates "Nevinyrral's Disk"
    And Alice casts "Built to Last" targeting "Nevinyrral's Disk"
    And the stack resolves
    Then Alice controls "Nevinyrral's Disk"
    And Alice has "Animate Artifact" in graveyard

  @proves:nevinyrrals-disk @cr:614.1d
  Scenario: It enters tapped, and no trigger is needed for that
    Given Alice has "Nevinyrral's Disk" in hand
    And Alice has {C}{C}{C}{C} in her mana pool
    When Alice casts "Nevinyrral's Disk"
    And the top of the stack resolves
    Then the stack is empty
    And "Nevinyrral's Disk" is tapped
