Feature: Three Tree Scribe

  @answered @model-labelled @proves:three-tree-scribe
  Scenario: After Alice casts Three Tree Scribe and Bob casts Boomerang, Hill Giant is 4/4
    Given Alice controls 2 "Forest", "Grizzly Bears", "Hill Giant", 2 "Island"
    And Alice has "Three Tree Scribe", "Boomerang" in hand
    And Bob controls "Air Elemental", 2 "Island"
    And Bob has "Boomerang" in hand
    When Alice casts "Three Tree Scribe"
    And the stack resolves
    And Alice casts "Boomerang" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Forest"
    And Alice cannot answer "target" with "Air Elemental"
    When Alice answers "target" with "Three Tree Scribe"
    And Bob casts "Boomerang" targeting "Three Tree Scribe"
    And the stack resolves
    Then "Hill Giant" is 4/4

  @answered @model-labelled @proves:three-tree-scribe
  Scenario: After Alice casts Utter End targeting Hill Giant, Three Tree Scribe is 3/4
    Given Alice controls "Three Tree Scribe", "Hill Giant", 3 "Plains", "Swamp"
    And Alice has "Utter End" in hand
    When Alice casts "Utter End" targeting "Hill Giant"
    And the stack resolves
    Then "Three Tree Scribe" is 3/4

  @answered @model-labelled @proves:three-tree-scribe
  Scenario: After Alice casts Utter End targeting Three Tree Scribe, Grizzly Bears is 3/3
    Given Alice controls "Three Tree Scribe", "Grizzly Bears", 3 "Swamp", "Plains"
    And Alice has "Utter End" in hand
    When Alice casts "Utter End" targeting "Three Tree Scribe"
    And the stack resolves
    Then "Grizzly Bears" is 3/3

  @answered @model-labelled @proves:three-tree-scribe
  Scenario: After Alice casts Boomerang targeting Greed, Three Tree Scribe is 3/4
    Given Alice controls "Three Tree Scribe", "Craw Wurm", "Air Elemental", 6 "Swamp", "Grizzly Bears", 4 "Island", "Greed"
    And Alice has 2 "Murder", 2 "Boomerang" in hand
    When Alice casts "Murder" targeting "Air Elemental"
    And Alice casts "Murder" targeting "Craw Wurm"
    And the stack resolves
    And Alice casts "Boomerang" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Boomerang" targeting "Greed"
    And the stack resolves
    Then "Three Tree Scribe" is 3/4

  @answered @model-labelled @proves:three-tree-scribe
  Scenario: After Bob casts Utter End targeting Isamaru, Hound of Konda, Three Tree Scribe is 4/5
    Given Alice controls "Three Tree Scribe", 2 "Grizzly Bears", "Scathe Zombies", 3 "Swamp", 2 "Island", "Savannah Lions", "Plains"
    And Alice has "Murder", "Boomerang", "Utter End" in hand
    And Bob controls "Isamaru, Hound of Konda", 2 "Island", "Swamp", "Plains"
    And Bob has "Boomerang", "Utter End" in hand
    When Bob casts "Boomerang" targeting "Grizzly Bears"
    And the stack resolves
    And Alice answers "target" with "Grizzly Bears"
    And Alice casts "Murder" targeting "Grizzly Bears"
    And Alice casts "Boomerang" targeting "Scathe Zombies"
    And the stack resolves
    And Alice answers "target" with "Three Tree Scribe"
    And the game advances to Alice's precombat main phase
    And Alice casts "Utter End" targeting "Savannah Lions"
    And the game advances to Bob's precombat main phase
    And Bob casts "Utter End" targeting "Isamaru, Hound of Konda"
    And the stack resolves
    Then "Three Tree Scribe" is 4/5

  @answered @model-labelled @proves:three-tree-scribe
  Scenario: After Bob casts Boomerang targeting Merfolk of the Pearl Trident, Three Tree Scribe is 2/3
    Given Alice controls "Three Tree Scribe", "Forest", "Hill Giant", 3 "Plains", 3 "Swamp", "Giant Spider"
    And Alice has "Utter End", "Murder" in hand
    And Bob controls "Merfolk of the Pearl Trident", 2 "Island"
    And Bob has "Boomerang" in hand
    When Alice casts "Utter End" targeting "Hill Giant"
    And the stack resolves
    And Alice answers "target" with "Giant Spider"
    And Alice casts "Murder" targeting "Giant Spider"
    And the top of the stack resolves
    And Bob casts "Boomerang" targeting "Merfolk of the Pearl Trident"
    And the stack resolves
    Then "Three Tree Scribe" is 2/3

  @answered @model-labelled @proves:three-tree-scribe
  Scenario: After Alice casts Utter End targeting Garruk Wildspeaker, Three Tree Scribe is 2/3
    Given Alice controls "Three Tree Scribe", "Garruk Wildspeaker", 3 "Swamp", "Plains"
    And Alice has "Utter End" in hand
    When Alice casts "Utter End" targeting "Garruk Wildspeaker"
    And the stack resolves
    Then "Three Tree Scribe" is 2/3
