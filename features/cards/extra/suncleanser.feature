Feature: Suncleanser

  @proves:suncleanser
  Scenario: A creature loses its counters and gets none until Suncleanser leaves
    Given Alice controls 2 "Plains", 3 "Forest", 3 "Swamp"
    And Alice has "Suncleanser", 3 "Battlegrowth", "Murder", "Ornithopter" in hand
    And Bob controls "Grizzly Bears", "Hill Giant"
    And "Grizzly Bears" has 2 +1/+1 counters
    And "Grizzly Bears" has 1 charge counter
    When Alice casts "Suncleanser"
    And the stack resolves
    And Alice answers "mode" with 1
    Then Alice is asked "target" with options "Suncleanser", "Grizzly Bears", "Hill Giant"
    When Alice answers "target" with "Grizzly Bears"
    And Alice casts "Ornithopter"
    And the stack resolves
    And the turn ends
    And Alice casts "Battlegrowth" targeting "Grizzly Bears" paying with "Forest"
    And Alice casts "Battlegrowth" targeting "Hill Giant" paying with "Forest"
    And the stack resolves
    Then "Grizzly Bears" is 2/2
    And "Grizzly Bears" has no charge counters
    And "Hill Giant" is 4/4
    When Alice casts "Murder" targeting "Suncleanser" paying with 3 "Swamp"
    And the stack resolves
    And Alice casts "Battlegrowth" targeting "Grizzly Bears" paying with "Forest"
    And the stack resolves
    Then "Grizzly Bears" is 3/3

  @proves:suncleanser
  Scenario: The opponent loses his counters and gets none until Suncleanser leaves
    Given the card:
      """
      CARD Test Spark
      COST 0
      TYPE Instant
      SPELL
        get-energy player, 1
      END
      """
    And Alice controls 2 "Plains", 3 "Swamp"
    And Alice has "Suncleanser", 2 "Test Spark", "Murder" in hand
    And Bob has 3 energy
    And Bob has 2 poison counters
    And Alice has 1 energy
    When Alice casts "Suncleanser"
    And the stack resolves
    Then Alice cannot answer "mode" with 1, 2
    When Alice answers "mode" with 2
    And the turn ends
    And Alice casts "Test Spark"
    And the stack resolves
    Then Bob has 0 energy
    And Bob has 0 poison counters
    And Alice has 2 energy
    When Alice casts "Murder" targeting "Suncleanser"
    And the stack resolves
    And Alice casts "Test Spark"
    And the stack resolves
    Then Bob has 1 energy

  @proves:suncleanser @cr:611.2b
  Scenario: Gone before its trigger resolves, it removes the counters and forbids nothing
    Given the card:
      """
      CARD Test Spark
      COST 0
      TYPE Instant
      SPELL
        get-energy player, 1
      END
      """
    And Alice controls 2 "Plains", 3 "Swamp"
    And Alice has "Suncleanser", "Test Spark", "Murder" in hand
    And Bob has 3 energy
    When Alice casts "Suncleanser"
    And the top of the stack resolves
    And Alice answers "mode" with 2
    And Alice casts "Murder" targeting "Suncleanser"
    And the stack resolves
    And Alice casts "Test Spark"
    And the stack resolves
    Then Bob has 1 energy

  @proves:suncleanser @ruling
  Scenario: Infect damage leaves no mark on the affected player, but is still dealt
    Given Alice controls 2 "Plains", "Glistener Elf", "Noble Purpose"
    And Alice has "Suncleanser" in hand
    When Alice casts "Suncleanser"
    And the stack resolves
    And Alice answers "mode" with 2
    And Alice attacks with "Glistener Elf"
    And combat ends
    Then Bob has 20 life
    And Bob has 0 poison counters
    And Alice has 21 life

  @proves:suncleanser @ruling
  Scenario: Infect damage leaves no mark on the affected creature
    Given Alice controls 2 "Plains", "Glistener Elf"
    And Alice has "Suncleanser" in hand
    And Bob controls "Ornithopter"
    When Alice casts "Suncleanser"
    And the stack resolves
    And Alice answers "mode" with 1
    And Alice answers "target" with "Ornithopter"
    And Alice attacks with "Glistener Elf"
    And Bob blocks "Glistener Elf" with "Ornithopter"
    And combat ends
    Then "Ornithopter" is 0/2
    And "Ornithopter" has no damage

  @proves:suncleanser @ruling
  Scenario: Fabricate can't choose counters for the affected creature
    Given Alice controls 3 "Swamp"
    And Alice has "Weaponcraft Enthusiast" in hand
    And Bob controls "Suncleanser", "Plains"
    And Bob has "Cloudshift" in hand
    When Alice casts "Weaponcraft Enthusiast"
    And the top of the stack resolves
    And Bob casts "Cloudshift" targeting "Suncleanser"
    And the stack resolves
    And Bob answers "mode" with 1
    And Bob answers "target" with "Weaponcraft Enthusiast"
    Then Alice controls 2 "Servo"
    And Alice was never asked "may"

  @proves:suncleanser @ruling
  Scenario: An event that is replaced by putting counters on the creature still doesn't happen
    Given Alice controls 2 "Plains", "Mountain", "Soul-Scar Mage"
    And Alice has "Suncleanser", "Lightning Bolt" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Suncleanser"
    And the stack resolves
    And Alice answers "mode" with 1
    And Alice answers "target" with "Grizzly Bears"
    And Alice casts "Lightning Bolt" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 2/2
    And "Grizzly Bears" has no damage

  @proves:suncleanser
  Scenario: Another creature keeps its counters
    Given Alice controls 2 "Plains"
    And Alice has "Suncleanser" in hand
    And Bob controls "Grizzly Bears", "Hill Giant"
    And "Grizzly Bears" has 1 +1/+1 counter
    And "Hill Giant" has 1 +1/+1 counter
    When Alice casts "Suncleanser"
    And the stack resolves
    And Alice answers "mode" with 1
    And Alice answers "target" with "Hill Giant"
    Then "Hill Giant" is 3/3
    And "Grizzly Bears" is 3/3
