Feature: Swords to Plowshares

  @proves:swords-to-plowshares
  Scenario: The creature is exiled and its controller gains its power
    Given Alice controls "Plains"
    And Alice has "Swords to Plowshares" in hand
    And Alice controls "Grizzly Bears"
    And Bob controls "Craw Wurm", "Sol Ring"
    When Alice casts "Swords to Plowshares"
    Then Alice is asked "target" with options "Grizzly Bears", "Craw Wurm"
    When Alice answers "target" with "Craw Wurm"
    And the stack resolves
    Then Bob has "Craw Wurm" in exile
    And Bob has 26 life
    And Alice has 20 life

  @proves:swords-to-plowshares @ruling @cr:608.2h
  Scenario: The power and the controller are those it last had
    Given Alice controls "Plains", "Forest"
    And Alice has "Swords to Plowshares", "Giant Growth" in hand
    And Bob controls "Grizzly Bears"
    And Alice controls "Control Magic"
    And "Control Magic" is attached to "Grizzly Bears"
    When Alice casts "Swords to Plowshares" targeting "Grizzly Bears"
    And Alice casts "Giant Growth" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob has "Grizzly Bears" in exile
    And Alice has 25 life
    And Bob has 20 life

  @proves:swords-to-plowshares @cr:107.1b
  Scenario: Negative power gains nothing and costs nothing
    Given Alice controls "Plains"
    And Alice has "Swords to Plowshares" in hand
    And Bob controls "Wall of Stone", "Weakness"
    And "Weakness" is attached to "Wall of Stone"
    When Alice casts "Swords to Plowshares" targeting "Wall of Stone"
    And the stack resolves
    Then Bob has 20 life
    And Bob has "Wall of Stone" in exile

  @proves:swords-to-plowshares
  Scenario: The creature is still in exile in the next turn
    Given Alice controls "Plains"
    And Alice has "Swords to Plowshares" in hand
    And Bob controls "Craw Wurm"
    When Alice casts "Swords to Plowshares" targeting "Craw Wurm"
    And the turn ends
    Then Bob has "Craw Wurm" in exile

  @proves:swords-to-plowshares
  Scenario: Only the target is affected
    Given Alice has "Swords to Plowshares" in hand
    And Alice has {W} in her mana pool
    And Bob controls "Craw Wurm", "Hill Giant"
    When Alice casts "Swords to Plowshares" targeting "Craw Wurm"
    And the stack resolves
    Then Bob has "Craw Wurm" in exile
    And Bob controls "Hill Giant"
