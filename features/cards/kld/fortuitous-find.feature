Feature: Fortuitous Find

  @proves:fortuitous-find
  Scenario: Both modes return an artifact card and a creature card
    Given Alice controls 3 "Swamp"
    And Alice has "Fortuitous Find" in hand
    And Alice has "Torch Gauntlet", "Grizzly Bears" in graveyard
    When Alice casts "Fortuitous Find" choosing modes 1 and 2 targeting "Torch Gauntlet", "Grizzly Bears"
    And the stack resolves
    Then Alice has "Torch Gauntlet", "Grizzly Bears" in hand

  @proves:fortuitous-find
  Scenario: The first mode alone takes only an artifact card of the caster's
    Given Alice controls 3 "Swamp"
    And Alice has "Fortuitous Find" in hand
    And Alice has "Torch Gauntlet", "Grizzly Bears" in graveyard
    And Bob has "Sky Skiff" in graveyard
    And Alice controls "Icy Manipulator"
    Then Alice cannot cast "Fortuitous Find" choosing mode 1 targeting "Grizzly Bears" because of target
    And Alice cannot cast "Fortuitous Find" choosing mode 1 targeting "Sky Skiff" because of target
    And Alice cannot cast "Fortuitous Find" choosing mode 1 targeting "Icy Manipulator" on the battlefield because of target
    When Alice casts "Fortuitous Find" choosing mode 1 targeting "Torch Gauntlet"
    And the stack resolves
    Then Alice has "Torch Gauntlet" in hand
    And Alice has "Grizzly Bears" in graveyard

  @proves:fortuitous-find
  Scenario: The second mode alone takes only a creature card of the caster's
    Given Alice controls 3 "Swamp"
    And Alice has "Fortuitous Find" in hand
    And Alice has "Torch Gauntlet", "Grizzly Bears" in graveyard
    And Bob has "Hill Giant" in graveyard
    And Alice controls "Craw Wurm"
    Then Alice cannot cast "Fortuitous Find" choosing mode 2 targeting "Torch Gauntlet" because of target
    And Alice cannot cast "Fortuitous Find" choosing mode 2 targeting "Hill Giant" because of target
    And Alice cannot cast "Fortuitous Find" choosing mode 2 targeting "Craw Wurm" on the battlefield because of target
    When Alice casts "Fortuitous Find" choosing mode 2 targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has "Grizzly Bears" in hand
    And Alice has "Torch Gauntlet" in graveyard

  @proves:fortuitous-find
  Scenario: It needs a mode with a target
    Given Alice controls 3 "Swamp"
    And Alice has "Fortuitous Find" in hand
    Then Alice cannot cast "Fortuitous Find" because of target

  @proves:fortuitous-find @cr:115.3
  Scenario: One artifact creature card can be the target of both modes
    Given Alice controls 3 "Swamp"
    And Alice has "Fortuitous Find" in hand
    And Alice has "Ornithopter" in graveyard
    When Alice casts "Fortuitous Find" choosing modes 1 and 2 targeting "Ornithopter" then "Ornithopter"
    And the stack resolves
    Then Alice has 1 "Ornithopter" in hand
