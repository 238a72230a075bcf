Feature: Counters and Auras to which the rules give a meaning

  @cr:122.1c
  Scenario: A shield counter is spent to stop damage, and another to stop destruction
    Given Alice controls "Mountain", 2 "Swamp"
    And Alice has "Lightning Bolt", "Terror" in hand
    And Bob controls "Grizzly Bears"
    And "Grizzly Bears" has 2 shield counters
    When Alice casts "Lightning Bolt" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" has no damage
    And "Grizzly Bears" has 1 shield counter
    When Alice casts "Terror" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" has no shield counters

  @cr:122.1c
  Scenario: One shield counter is spent on two blockers' damage
    Given Alice controls "Hill Giant"
    And "Hill Giant" has 2 shield counters
    And Bob controls 2 "Grizzly Bears"
    When Alice attacks with "Hill Giant"
    And Bob blocks "Hill Giant" with "Grizzly Bears", "Grizzly Bears"
    And combat ends
    And Alice answers "combat-damage" with 3 to "Grizzly Bears"
    Then "Hill Giant" has no damage
    And "Hill Giant" has 1 shield counter

  @cr:122.1d
  Scenario: A stun counter comes off in place of untapping
    Given Bob controls tapped "Grizzly Bears"
    And "Grizzly Bears" has 1 stun counter
    When the turn ends
    Then "Grizzly Bears" is tapped
    And "Grizzly Bears" has no stun counters

  @cr:122.1h
  Scenario: A creature with a finality counter is exiled when it would die
    Given Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    And Bob controls "Grizzly Bears"
    And "Grizzly Bears" has 1 finality counter
    When Alice casts "Lightning Bolt" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob has "Grizzly Bears" in exile

  @cr:704.5z
  Scenario: A player's newer Role on a creature puts an end to the older
    Given the card:
      """
      CARD Test Part
      COST 0
      TYPE Enchantment
      SUB Aura Role
      ENCHANT creature
      END
      """
    And Alice controls "Grizzly Bears", "Test Part" as "old part"
    And "old part" is attached to "Grizzly Bears"
    And Alice has "Test Part" as "new part" in hand
    When Alice casts "new part" targeting "Grizzly Bears"
    And the stack resolves
    Then "new part" is attached to "Grizzly Bears"
    And "old part" is not on the battlefield

  @cr:122.1j
  Scenario: Hone counters on an Equipment add to the power of the creature that it is attached to
    Given Alice controls 2 "Plains", "Short Bow", "Grizzly Bears", "Hill Giant"
    And "Short Bow" has 2 hone counters
    When Alice activates "Short Bow" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 5/3
    When Alice activates "Short Bow" targeting "Hill Giant"
    And the stack resolves
    Then "Grizzly Bears" is 2/2
    And "Hill Giant" is 6/4
