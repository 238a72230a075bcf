Feature: Dragonmaster Outcast

  @answered @model-labelled @proves:dragonmaster-outcast
  Scenario: Alice's Dragon Token has flying by Alice's upkeep
    Given Alice controls "Dragonmaster Outcast", "Tundra", 2 "Mountain", 2 "Island", "Dryad Arbor"
    When the game advances to Alice's upkeep
    Then Alice controls no "Dragon Token"
    When the stack resolves
    Then Alice controls 1 "Dragon Token"
    And Alice's "Dragon Token" is 5/5
    And Alice's "Dragon Token" is red
    And Bob controls no "Dragon Token"
    And Alice's "Dragon Token" has flying

  @answered @model-labelled @proves:dragonmaster-outcast
  Scenario: Alice controls no Dragon Token by Bob's beginning of combat
    Given Alice controls "Dragonmaster Outcast", "Memnite", "Mountain", "Sky Skiff", 2 "Hill Giant"
    And Bob controls "Tundra", "Mountain", "Swamp", "Taiga", "Darksteel Citadel"
    When the game advances to Alice's upkeep
    Then "Dragonmaster Outcast" triggered 0 times
    When the game advances to Bob's beginning of combat
    Then Alice controls no "Dragon Token"

  @answered @model-labelled @proves:dragonmaster-outcast
  Scenario: After Alice casts Boomerang targeting Mountain, Alice controls no Dragon Token
    Given Alice controls "Dragonmaster Outcast", 3 "Mountain", "Dryad Arbor", 2 "Island"
    And Alice has "Boomerang" in hand
    When the game advances to Alice's upkeep
    And Alice casts "Boomerang" targeting "Mountain"
    And the top of the stack resolves
    And the top of the stack resolves
    Then Alice controls no "Dragon Token"
