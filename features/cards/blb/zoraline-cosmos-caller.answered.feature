Feature: Zoraline, Cosmos Caller

  @answered @model-labelled @proves:zoraline-cosmos-caller
  Scenario: After Alice casts Zoraline, Cosmos Caller and Alice attacks with Zoraline, Cosmos Caller, Bob has 17 life
    Given Alice controls 2 "Plains", "Swamp"
    And Alice has "Zoraline, Cosmos Caller" in hand
    When Alice casts "Zoraline, Cosmos Caller"
    And the game advances to Alice's upkeep
    Then "Zoraline, Cosmos Caller" has flying
    And "Zoraline, Cosmos Caller" has vigilance
    When Alice attacks with "Zoraline, Cosmos Caller"
    Then Alice is asked "order-triggers"
    When Alice answers "order-triggers" with "Zoraline, Cosmos Caller", "Zoraline, Cosmos Caller"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    And combat ends
    Then Alice has 19 life
    And Alice controls 2 tapped lands
    And Bob has 17 life

  @answered @model-labelled @proves:zoraline-cosmos-caller
  Scenario: After Alice casts Zoraline, Cosmos Caller and Alice attacks with Zoraline, Cosmos Caller, Gray Ogre, Alice can answer order-triggers with Zoraline, Cosmos Caller, Zoraline, Cosmos Caller
    Given Alice controls 3 "Plains", 2 "Swamp"
    And Alice has "Zoraline, Cosmos Caller" in hand
    And Alice has "Savannah Lions", "Gray Ogre" in graveyard
    And Bob controls "Plains", "Swamp"
    And Bob has "Merfolk of the Pearl Trident" in graveyard
    When Alice casts "Zoraline, Cosmos Caller"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Merfolk of the Pearl Trident" in graveyard
    When Alice answers "target" with "Gray Ogre" in graveyard
    Then "Gray Ogre" has 1 finality counters
    And Alice controls 1 "Gray Ogre"
    And Alice controls 5 tapped lands
    When the game advances to Alice's upkeep
    And Alice attacks with "Zoraline, Cosmos Caller", "Gray Ogre"
    Then Alice can answer "order-triggers" with "Zoraline, Cosmos Caller", "Zoraline, Cosmos Caller"

  @answered @model-labelled @proves:zoraline-cosmos-caller
  Scenario: After Alice casts Zoraline, Cosmos Caller, Alice has 1 Garruk Wildspeaker in graveyard
    Given Alice controls 3 "Plains", 2 "Swamp"
    And Alice has "Zoraline, Cosmos Caller" in hand
    And Alice has "Garruk Wildspeaker" in graveyard
    When Alice casts "Zoraline, Cosmos Caller"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has 1 "Garruk Wildspeaker" in graveyard

  @answered @model-labelled @proves:zoraline-cosmos-caller
  Scenario: After Alice casts Zoraline, Cosmos Caller, Alice has 1 Island in graveyard
    Given Alice controls 3 "Plains", 2 "Swamp"
    And Alice has "Zoraline, Cosmos Caller" in hand
    And Alice has "Island" in graveyard
    When Alice casts "Zoraline, Cosmos Caller"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has 1 "Island" in graveyard

  @answered @model-labelled @proves:zoraline-cosmos-caller
  Scenario: After Alice casts Zoraline, Cosmos Caller and Bob attacks with Bartizan Bats, Obsianus Golem, Alice has 12 life
    Given Alice controls 2 "Plains", "Swamp"
    And Alice has "Zoraline, Cosmos Caller" in hand
    And Bob controls "Bartizan Bats", "Obsianus Golem"
    When Alice casts "Zoraline, Cosmos Caller"
    And the game advances to Alice's beginning of combat
    And the game advances to Alice's beginning of combat
    And Alice attacks with "Zoraline, Cosmos Caller"
    And Alice answers "order-triggers" with "Zoraline, Cosmos Caller", "Zoraline, Cosmos Caller"
    And the stack resolves
    And Alice answers "may" with yes
    And the game advances to Bob's beginning of combat
    And Bob attacks with "Bartizan Bats", "Obsianus Golem"
    And combat ends
    Then Alice has 12 life

  @answered @model-labelled @proves:zoraline-cosmos-caller
  Scenario: After Alice casts Zoraline, Cosmos Caller, Alice cannot answer target with Lava Spike in graveyard
    Given Alice controls 3 "Plains", 2 "Swamp"
    And Alice has "Zoraline, Cosmos Caller" in hand
    And Alice has "Merfolk of the Pearl Trident", "Nyxborn Courser", "Lava Spike" in graveyard
    When Alice casts "Zoraline, Cosmos Caller"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice cannot answer "target" with "Lava Spike" in graveyard
