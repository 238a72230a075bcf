Feature: Jazal Goldmane

  @answered @model-labelled @proves:jazal-goldmane
  Scenario: After Alice activates Jazal Goldmane, Jazal Goldmane is 4/4
    Given Alice controls "Jazal Goldmane", 5 "Plains", "Savannah Lions"
    Then Alice can activate "Jazal Goldmane"
    And "Jazal Goldmane" has first strike
    When Alice attacks with "Savannah Lions"
    And Alice activates "Jazal Goldmane"
    And combat ends
    Then "Savannah Lions" is 3/2
    And Alice controls 5 tapped lands
    And "Jazal Goldmane" is 4/4

  @answered @model-labelled @proves:jazal-goldmane
  Scenario: After Alice attacks with Grizzly Bears, Merfolk of the Pearl Trident, Craw Wurm, Jazal Goldmane and Alice activates Jazal Goldmane, Jazal Goldmane is 8/8
    Given Alice controls "Jazal Goldmane", 5 "Plains", "Grizzly Bears", "Merfolk of the Pearl Trident", "Craw Wurm"
    When Alice attacks with "Grizzly Bears", "Merfolk of the Pearl Trident", "Craw Wurm", "Jazal Goldmane"
    And Alice activates "Jazal Goldmane"
    And the stack resolves
    Then "Jazal Goldmane" is 8/8

  @answered @model-labelled @proves:jazal-goldmane
  Scenario: After Alice activates Jazal Goldmane, Grizzly Bears is 2/2
    Given it is Bob's precombat main phase
    And Alice controls "Jazal Goldmane", 5 "Plains"
    And Bob controls "Grizzly Bears", "Savannah Lions", 2 "Scathe Zombies", "Drake Token of Talrand's Invocation"
    When Bob attacks with "Grizzly Bears", "Scathe Zombies", "Savannah Lions", "Scathe Zombies", "Drake Token"
    And Alice activates "Jazal Goldmane"
    And the stack resolves
    Then "Grizzly Bears" is 2/2

  @answered @model-labelled @proves:jazal-goldmane
  Scenario: After Alice activates Jazal Goldmane, Grizzly Bears is 2/2 by Bob's upkeep
    Given Alice controls "Jazal Goldmane", 5 "Plains", "Grizzly Bears"
    When Alice attacks with "Grizzly Bears"
    And Alice activates "Jazal Goldmane"
    And the game advances to Bob's upkeep
    Then "Grizzly Bears" is 2/2
