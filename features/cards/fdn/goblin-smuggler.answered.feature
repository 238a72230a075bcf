Feature: Goblin Smuggler

  @answered @model-labelled @proves:goblin-smuggler
  Scenario: After Alice activates Goblin Smuggler and Alice attacks with Grizzly Bears, Goblin Smuggler is tapped
    Given Alice controls "Goblin Smuggler", "Grizzly Bears"
    And Bob controls "Giant Spider", "Hill Giant"
    Then Alice cannot activate "Goblin Smuggler" targeting "Hill Giant"
    And Alice can activate "Goblin Smuggler"
    And "Goblin Smuggler" has haste
    And Alice cannot activate "Goblin Smuggler" targeting "Goblin Smuggler"
    And Alice can activate "Goblin Smuggler" targeting "Giant Spider"
    When Alice activates "Goblin Smuggler" targeting "Grizzly Bears"
    And Alice attacks with "Grizzly Bears"
    Then Bob cannot block "Grizzly Bears" with "Giant Spider"
    When combat ends
    Then "Goblin Smuggler" is tapped

  @answered @model-labelled @proves:goblin-smuggler
  Scenario: After Alice casts Goblin Smuggler and Bob attacks with Scathe Zombies, Alice can block Bob's Scathe Zombies with Scathe Zombies
    Given Alice controls 3 "Mountain", "Scathe Zombies"
    And Alice has "Goblin Smuggler" in hand
    And Bob controls "Scathe Zombies"
    When Alice casts "Goblin Smuggler"
    And the stack resolves
    Then Alice cannot activate "Goblin Smuggler" targeting "Mountain"
    When Alice activates "Goblin Smuggler" targeting Bob's "Scathe Zombies"
    And the game advances to Bob's beginning of combat
    And Bob attacks with "Scathe Zombies"
    Then Alice can block Bob's "Scathe Zombies" with "Scathe Zombies"
