Feature: Dukhara Scavenger

  @proves:dukhara-scavenger
  Scenario: It puts an artifact or creature card from its controller's graveyard on top of her library
    Given Alice controls 6 "Swamp"
    And Alice has "Dukhara Scavenger" in hand
    And Alice has "Grizzly Bears", "Torch Gauntlet", "Lightning Bolt" in graveyard
    And Bob has "Hill Giant" in graveyard
    And Alice has "Forest" in hand
    When Alice casts "Dukhara Scavenger"
    And the stack resolves
    Then Alice is asked "target" with options "Grizzly Bears", "Torch Gauntlet"
    When Alice answers "target" with "Torch Gauntlet"
    Then Alice is asked "may"
    When Alice answers "may" with yes
    And Alice plays "Forest"
    Then Alice has "Torch Gauntlet" on top of her library
    And Alice has "Grizzly Bears" in graveyard
    And "Dukhara Scavenger" triggered 1 time

  @proves:dukhara-scavenger
  Scenario: The card may be left where it is
    Given Alice controls 6 "Swamp"
    And Alice has "Dukhara Scavenger" in hand
    And Alice has "Grizzly Bears" in graveyard
    When Alice casts "Dukhara Scavenger"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has "Grizzly Bears" in graveyard
    And Alice has 20 cards in library

  @proves:dukhara-scavenger
  Scenario: An artifact card in the other graveyard is no target
    Given Alice has "Dukhara Scavenger" in hand
    And Alice has {B}{B}{B}{B}{B}{B} in her mana pool
    And Alice has "Mox Jet", "Grizzly Bears" in graveyard
    And Bob has "Sol Ring" in graveyard
    When Alice casts "Dukhara Scavenger"
    And the top of the stack resolves
    Then Alice is asked "target" with options "Mox Jet", "Grizzly Bears"
