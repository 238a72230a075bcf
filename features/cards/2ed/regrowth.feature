@proves:regrowth
Feature: Regrowth

  Scenario: It returns one card of any kind from its caster's graveyard
    Given Alice controls 2 "Forest"
    And Alice has "Regrowth" in hand
    And Alice has "Lightning Bolt", "Swamp" in graveyard
    And Bob has "Grizzly Bears" in graveyard
    Then Alice cannot cast "Regrowth" targeting "Grizzly Bears" because of target
    And Alice cannot cast "Regrowth" targeting "Forest" on the battlefield because of target
    When Alice casts "Regrowth" targeting "Lightning Bolt"
    And the stack resolves
    Then Alice has "Lightning Bolt" in hand
    And Alice has "Swamp", "Regrowth" in graveyard
