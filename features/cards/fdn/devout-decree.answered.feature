Feature: Devout Decree

  @answered @model-labelled @proves:devout-decree
  Scenario: After Alice casts Devout Decree targeting Angrath, Captain of Chaos, Alice has Filler on top of her library
    Given Alice controls 2 "Plains", "Angrath, Captain of Chaos", "Scathe Zombies"
    And Alice has "Devout Decree" in hand
    And Alice has "Grizzly Bears" on top of her library
    And Bob controls "Hill Giant", "Dark Heart of the Wood"
    Then Alice can cast "Devout Decree" targeting "Scathe Zombies"
    And Alice can cast "Devout Decree" targeting "Hill Giant"
    And Alice cannot cast "Devout Decree" targeting "Dark Heart of the Wood"
    And Alice can cast "Devout Decree" targeting "Angrath, Captain of Chaos"
    When Alice casts "Devout Decree" targeting "Angrath, Captain of Chaos"
    And the stack resolves
    Then Alice is asked "scry"
    And Alice cannot answer "scry" with Alice's "Filler" in library
    When Alice answers "scry" with "Grizzly Bears"
    Then Alice has 1 "Angrath, Captain of Chaos" in exile
    And Alice has "Filler" on top of her library

  @answered @model-labelled @proves:devout-decree
  Scenario: After Alice casts Devout Decree targeting Hill Giant, Bob has 1 Hill Giant in exile by Bob's precombat main phase
    Given Alice controls 8 "Plains"
    And Alice has "Devout Decree", "Obsianus Golem" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Obsianus Golem"
    And the stack resolves
    Then Alice cannot cast "Devout Decree" targeting "Obsianus Golem"
    When Alice casts "Devout Decree" targeting "Hill Giant"
    And the stack resolves
    And Alice answers "scry" with Alice's "Filler"
    And the game advances to Bob's precombat main phase
    Then Bob has 1 "Hill Giant" in exile

  @answered @model-labelled @proves:devout-decree
  Scenario: Alice cannot cast Devout Decree
    Given Alice controls 2 "Plains"
    And Alice has "Devout Decree" in hand
    And Bob controls "Garruk Wildspeaker"
    Then Alice cannot cast "Devout Decree"

  @answered @model-labelled @proves:devout-decree
  Scenario: After Alice casts Devout Decree targeting Gray Ogre, Alice has priority
    Given Alice controls 2 "Plains"
    And Alice has "Devout Decree" in hand
    And Alice has "Taiga" on top of her library
    And Bob controls "Gray Ogre"
    When Alice casts "Devout Decree" targeting "Gray Ogre"
    And the stack resolves
    And Alice answers "scry" with "Taiga"
    Then Alice has priority
