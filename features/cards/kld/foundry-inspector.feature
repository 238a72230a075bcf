Feature: Foundry Inspector

  @proves:foundry-inspector
  Scenario: Your artifact spells cost one less
    Given Alice controls "Foundry Inspector", 3 "Plains"
    And Alice has "Juggernaut" in hand
    Then Alice can cast "Juggernaut"
    When Alice casts "Juggernaut"
    And the stack resolves
    Then Alice controls "Juggernaut", 3 tapped "Plains"

  @proves:foundry-inspector
  Scenario: Other spells, abilities and the opponent's artifacts cost the same
    Given Alice controls "Foundry Inspector", "Forest", "Torch Gauntlet"
    And Alice has "Grizzly Bears" in hand
    And Bob has "Sol Ring" in hand
    Then Alice cannot cast "Grizzly Bears" because of cost
    And Alice cannot equip "Torch Gauntlet" to "Foundry Inspector" because of cost
    When the game advances to Bob's precombat main phase
    Then Bob cannot cast "Sol Ring" because of cost

  @proves:foundry-inspector @ruling
  Scenario: X is chosen before the reduction
    Given Alice controls "Foundry Inspector", 11 "Plains"
    And Alice has "Astral Cornucopia" in hand
    When Alice casts "Astral Cornucopia" with X=4
    And the stack resolves
    Then "Astral Cornucopia" has 4 charge counters
    And Alice controls 11 tapped "Plains"

  @proves:foundry-inspector @ruling @cr:601.2f
  Scenario: The reduction holds although it is sacrificed to pay
    Given Alice controls "Foundry Inspector", "Ashnod's Altar", "Plains"
    And Alice has "Juggernaut" in hand
    When Alice casts "Juggernaut" paying with "Ashnod's Altar", "Plains"
    And the stack resolves
    Then Alice controls "Juggernaut"
    And Alice has "Foundry Inspector" in graveyard

  @proves:foundry-inspector @ruling
  Scenario: It can't be killed between the announcement of a spell and its payment
    Given Alice controls "Foundry Inspector", "Plains", "Swamp"
    And Alice has "Dune Drifter" in hand
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    Then Bob can cast "Lightning Bolt" targeting "Foundry Inspector"
    When Alice casts "Dune Drifter"
    Then Alice is asked "x-value"
    And Bob cannot cast "Lightning Bolt" targeting "Foundry Inspector" because of timing
    When Alice answers "x-value" with 1
    Then the stack is "Dune Drifter"
    And Alice controls tapped "Plains", tapped "Swamp"
