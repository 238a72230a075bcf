Feature: Ruinous Gremlin

  @proves:ruinous-gremlin
  Scenario: Three mana and its life destroy an artifact
    Given Alice controls "Ruinous Gremlin", 3 "Mountain"
    And Bob controls "Torch Gauntlet", "Grizzly Bears"
    Then Alice cannot activate "Ruinous Gremlin" targeting "Grizzly Bears" because of target
    When Alice activates "Ruinous Gremlin" targeting "Torch Gauntlet"
    And the stack resolves
    Then Bob has "Torch Gauntlet" in graveyard
    And Alice has "Ruinous Gremlin" in graveyard
    And Alice controls 3 tapped "Mountain"

  @proves:ruinous-gremlin
  Scenario: Its ability needs red mana
    Given Alice controls "Ruinous Gremlin", 3 "Swamp"
    And Bob controls "Torch Gauntlet"
    Then Alice cannot activate "Ruinous Gremlin" because of cost

  @proves:ruinous-gremlin
  Scenario: An artifact creature can regenerate from it
    Given Alice controls "Ruinous Gremlin", 3 "Mountain"
    And Bob controls "Living Wall", "Forest"
    When Alice activates "Ruinous Gremlin" targeting "Living Wall"
    And Bob activates "Living Wall"
    And the stack resolves
    Then Bob controls tapped "Living Wall"

  @proves:ruinous-gremlin @cr:602.2b
  Scenario: It is sacrificed before anyone can respond
    Given Alice controls "Ruinous Gremlin"
    And Alice has {R}{R}{R} in her mana pool
    And Bob controls "Sol Ring"
    When Alice activates "Ruinous Gremlin" targeting "Sol Ring"
    Then Alice has "Ruinous Gremlin" in graveyard
    And the stack is "Ruinous Gremlin"
