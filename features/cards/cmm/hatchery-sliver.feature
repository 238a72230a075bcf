Feature: Hatchery Sliver

  @proves:hatchery-sliver
  Scenario: Its own replicate and the one that another gives it are paid apart
    Given Alice controls 4 "Forest"
    And Alice has "Hatchery Sliver" in hand
    Then Alice can cast "Hatchery Sliver" using replicate
    When Alice casts "Hatchery Sliver" using replicate
    And the stack resolves
    Then Alice controls 2 "Hatchery Sliver"
    And Alice controls 4 tapped lands

  @proves:hatchery-sliver
  Scenario: Another Sliver's replicate costs its mana cost, and the copy has none
    Given Alice controls "Hatchery Sliver", 2 "Forest"
    And Alice has "Metallic Sliver" in hand
    When Alice casts "Metallic Sliver" using replicate
    And the top of the stack resolves
    Then Alice controls 2 tapped lands
    And the copy of "Metallic Sliver" does not have replicate
    And the stack has 2 objects

  @proves:hatchery-sliver
  Scenario: Other spells have no replicate
    Given Alice controls "Hatchery Sliver"
    And Alice has "Ornithopter" in hand
    When Alice casts "Ornithopter"
    Then "Ornithopter" does not have replicate
    And the stack has 1 object

  @proves:hatchery-sliver
  Scenario: An opponent's Sliver spell has no replicate
    Given it is Bob's precombat main phase
    And Alice controls "Hatchery Sliver"
    And Bob controls "Forest"
    And Bob has "Metallic Sliver" in hand
    When Bob casts "Metallic Sliver"
    Then "Metallic Sliver" does not have replicate
    And the stack has 1 object
