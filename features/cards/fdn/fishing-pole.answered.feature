Feature: Fishing Pole

  @answered @model-labelled @proves:fishing-pole
  Scenario: Hill Giant has abilities
    Given Alice controls "Hill Giant", "Fishing Pole"
    And "Fishing Pole" is attached to "Hill Giant"
    Then Alice cannot activate "Hill Giant" because of cost
    And "Hill Giant" has abilities

  @answered @model-labelled @proves:fishing-pole
  Scenario: Alice cannot use equip of Fishing Pole because of cost
    Given Alice controls "Savannah Lions", "Fishing Pole", "Forest"
    Then Alice cannot use equip of "Fishing Pole" because of cost

  @answered @model-labelled @proves:fishing-pole
  Scenario: Alice can activate Zombie Token
    Given Alice controls "Zombie Token of Moan of the Unhallowed", "Fishing Pole", "Forest"
    And "Fishing Pole" is attached to "Zombie Token"
    Then Alice can activate "Zombie Token"

  @answered @model-labelled @proves:fishing-pole
  Scenario: After Alice activates Grizzly Bears, Grizzly Bears is tapped
    Given Alice controls "Grizzly Bears", "Fishing Pole", "Forest"
    And "Fishing Pole" is attached to "Grizzly Bears"
    When Alice activates "Grizzly Bears"
    Then "Fishing Pole" is tapped
    And "Grizzly Bears" is tapped
    And Alice has priority

  @answered @model-labelled @proves:fishing-pole
  Scenario: Alice can use equip of Fishing Pole
    Given Alice controls "Scathe Zombies", "Fishing Pole", 2 "Forest"
    Then Alice can use equip of "Fishing Pole"

  @answered @model-labelled @proves:fishing-pole
  Scenario: After Alice activates Grizzly Bears, Bob controls no Fish Token
    Given Alice controls tapped "Grizzly Bears", "Fishing Pole", "Plains"
    And "Fishing Pole" is attached to "Grizzly Bears"
    And "Fishing Pole" has 3 bait counters
    When the game advances to Alice's upkeep
    And Alice activates "Grizzly Bears"
    And the stack resolves
    Then Alice controls 1 "Fish Token"
    And "Fishing Pole" has 3 bait counters
    And Alice's "Fish Token" is 1/1
    And Alice's "Fish Token" is blue
    And Bob controls no "Fish Token"

  @answered @model-labelled @proves:fishing-pole
  Scenario: After Bob casts Burst of Energy targeting Scathe Zombies, Alice controls no Fish Token
    Given Alice controls tapped "Scathe Zombies", "Fishing Pole"
    And Bob controls "Plains"
    And Bob has "Burst of Energy" in hand
    And "Fishing Pole" is attached to "Scathe Zombies"
    When Bob casts "Burst of Energy" targeting "Scathe Zombies"
    And the stack resolves
    Then Alice controls no "Fish Token"

  @answered @model-labelled @proves:fishing-pole
  Scenario: After Bob casts Burst of Energy targeting Goblin Token, Fishing Pole has 2 charge counters
    Given Alice controls tapped "Goblin Token of Dragon Fodder", "Fishing Pole"
    And Bob controls "Plains"
    And Bob has "Burst of Energy" in hand
    And "Fishing Pole" is attached to "Goblin Token"
    And "Fishing Pole" has 2 charge counters
    When Bob casts "Burst of Energy" targeting "Goblin Token"
    And the stack resolves
    Then "Fishing Pole" has 2 charge counters
