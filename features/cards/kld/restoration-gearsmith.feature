@proves:restoration-gearsmith
Feature: Restoration Gearsmith

  Scenario: It returns an artifact or a creature from its controller's graveyard
    Given Alice has "Sol Ring", "Grizzly Bears", "Lightning Bolt" in graveyard
    And Bob has "Hill Giant" in graveyard
    And Alice has "Restoration Gearsmith" in hand
    And Alice has {C}{C}{W}{B} in her mana pool
    When Alice casts "Restoration Gearsmith"
    And the stack resolves
    Then Alice is asked "target" with options "Sol Ring", "Grizzly Bears"
    When Alice answers "target" with "Sol Ring"
    Then Alice has "Sol Ring" in hand
    And Alice has "Grizzly Bears" in graveyard

  Scenario: Another creature entering does not trigger it
    Given Alice controls "Restoration Gearsmith"
    And Alice has "Sol Ring" in graveyard
    And Alice has "Grizzly Bears" in hand
    And Alice has {C}{G} in her mana pool
    When Alice casts "Grizzly Bears"
    And the stack resolves
    Then Alice has "Sol Ring" in graveyard

  @proves:restoration-gearsmith
  Scenario: An artifact card in the other graveyard is no target
    Given Alice has "Restoration Gearsmith" in hand
    And Alice has {W}{W}{B}{B} in her mana pool
    And Alice has "Mox Jet", "Grizzly Bears" in graveyard
    And Bob has "Sol Ring" in graveyard
    When Alice casts "Restoration Gearsmith"
    And the top of the stack resolves
    Then Alice is asked "target" with options "Mox Jet", "Grizzly Bears"
