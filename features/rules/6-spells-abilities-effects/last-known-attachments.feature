Feature: What was attached to a permanent that has left

  Background:
    Given the card:
      """
      CARD Mourned Scout
      COST 1
      TYPE Creature
      SUB Scout
      PT 1/1
      TRIGGERED dies(this), if: exists(Aura & attached-to(this))
        gain-life you, count(Aura & attached-to(this))
      END
      """
    And Alice controls "Mourned Scout", "Hill Giant"
    And Bob controls 4 "Plains", 2 "Swamp"

  @cr:608.2h @cr:603.4
  Scenario: Its Auras still count once they too are in the graveyard
    Given Alice controls "Holy Strength", "Flight", "Lance"
    And "Holy Strength" is attached to "Mourned Scout"
    And "Flight" is attached to "Mourned Scout"
    And "Lance" is attached to "Hill Giant"
    And Bob has "Terror" in hand
    When Bob casts "Terror" targeting "Mourned Scout"
    And the stack resolves
    Then Alice has "Holy Strength", "Flight" in graveyard
    And Alice has 22 life

  @cr:608.2h
  Scenario: An Aura that left earlier does not count
    Given Alice controls "Holy Strength", "Flight"
    And "Holy Strength" is attached to "Mourned Scout"
    And "Flight" is attached to "Mourned Scout"
    And Bob has "Disenchant", "Terror" in hand
    When Bob casts "Disenchant" targeting "Flight"
    And the stack resolves
    And Bob casts "Terror" targeting "Mourned Scout"
    And the stack resolves
    Then Alice has 21 life

  @cr:603.4
  Scenario: With its only Aura gone beforehand, nothing triggers
    Given Alice controls "Flight"
    And "Flight" is attached to "Mourned Scout"
    And Bob has "Disenchant", "Terror" in hand
    When Bob casts "Disenchant" targeting "Flight"
    And the stack resolves
    And Bob casts "Terror" targeting "Mourned Scout"
    And the stack resolves
    Then "Mourned Scout" triggered 0 times

  @cr:608.2h
  Scenario: An Aura that is destroyed together with it counts
    Given Alice controls "Flight", "Nevinyrral's Disk", "Forest"
    And "Flight" is attached to "Mourned Scout"
    When Alice activates "Nevinyrral's Disk"
    And the stack resolves
    Then Alice has 21 life

  @cr:608.2h
  Scenario: Equipment that stays on the battlefield can be found as what it wore
    Given the card:
      """
      CARD Rusting Scout
      COST 1
      TYPE Creature
      SUB Scout
      PT 1/1
      TRIGGERED dies(this)
        destroy Equipment & attached-to(this)
      END
      """
    And Alice controls "Rusting Scout", "Inventor's Goggles", "Torch Gauntlet"
    And "Inventor's Goggles" is attached to "Rusting Scout"
    And "Torch Gauntlet" is attached to "Hill Giant"
    And Bob has "Terror" in hand
    When Bob casts "Terror" targeting "Rusting Scout"
    And the stack resolves
    Then Alice has "Inventor's Goggles" in graveyard
    And Alice controls "Torch Gauntlet"

  @cr:608.2h
  Scenario: Equipment that has fallen off is no longer attached to a creature
    Given the card:
      """
      CARD Strip Arms
      COST 0
      TYPE Instant
      SPELL
        destroy Equipment & attached-to(creature)
      END
      """
    And Alice controls "Inventor's Goggles", "Torch Gauntlet"
    And "Inventor's Goggles" is attached to "Mourned Scout"
    And "Torch Gauntlet" is attached to "Hill Giant"
    And Bob has "Terror", "Strip Arms" in hand
    When Bob casts "Terror" targeting "Mourned Scout"
    And the stack resolves
    And Bob casts "Strip Arms"
    And the stack resolves
    Then Alice controls "Inventor's Goggles"
    And Alice has "Torch Gauntlet" in graveyard
