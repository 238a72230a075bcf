Feature: Ral, Crackling Wit

  @answered @model-labelled @proves:ral-crackling-wit
  Scenario: After Alice activates ability 2 of Ral, Crackling Wit and Alice casts Jace Beleren, Ral, Crackling Wit has 3 loyalty counters
    Given Alice controls "Ral, Crackling Wit", 3 "Island"
    And Alice has "Sky Skiff", "Jace Beleren", "Fountain of Youth", "Craw Wurm", 2 "Savannah Lions" in hand
    And Bob has "Fountain of Youth" in hand
    Then Alice can activate ability 2 of "Ral, Crackling Wit"
    And Alice cannot activate ability 3 of "Ral, Crackling Wit"
    When Alice activates ability 2 of "Ral, Crackling Wit"
    And the stack resolves
    Then Alice is asked "discard"
    And Alice can answer "discard" with "Sky Skiff" in hand, "Jace Beleren" in hand
    When Alice answers "discard" with "Craw Wurm", "Savannah Lions"
    Then Alice has 7 cards in hand
    And Alice controls 1 "Ral, Crackling Wit"
    When the game advances to Alice's precombat main phase
    Then Bob has 2 cards in hand
    And Alice has 8 cards in hand
    When Alice activates ability 1 of "Ral, Crackling Wit"
    And the game advances to Bob's precombat main phase
    And Alice answers "discard" with "Sky Skiff"
    Then Alice controls 1 "Otter Token"
    And Alice's "Otter Token" is 1/1
    And Alice's "Otter Token" is blue
    And Alice's "Otter Token" is red
    And Bob controls no "Otter Token"
    When Bob casts "Fountain of Youth"
    And the game advances to Alice's precombat main phase
    And Alice casts "Jace Beleren"
    Then Alice is asked "order-triggers"
    When Alice answers "order-triggers" with Alice's "Otter Token", "Ral, Crackling Wit"
    And the stack resolves
    Then "Ral, Crackling Wit" has 3 loyalty counters

  @answered @model-labelled @proves:ral-crackling-wit
  Scenario: After Alice activates ability 3 of Ral, Crackling Wit and Alice casts Divination, Alice is asked order-triggers
    Given Alice controls "Ral, Crackling Wit", 3 "Island"
    And Alice has "Divination" in hand
    And "Ral, Crackling Wit" has 15 loyalty
    Then Alice can activate ability 3 of "Ral, Crackling Wit"
    When Alice activates ability 3 of "Ral, Crackling Wit"
    And the stack resolves
    Then Alice has 4 cards in hand
    And "Ral, Crackling Wit" has 5 loyalty counters
    And Bob controls no "Ral, Crackling Wit Emblem"
    And Bob has 0 cards in hand
    When Alice casts "Divination"
    Then Alice is asked "order-triggers"

  @answered @model-labelled @proves:ral-crackling-wit
  Scenario: After Alice casts Ral, Crackling Wit and Alice activates ability 2 of Ral, Crackling Wit, Alice has 1 cards in hand
    Given Alice controls 3 "Island", "Mountain"
    And Alice has "Ral, Crackling Wit" in hand
    When Alice casts "Ral, Crackling Wit"
    And the stack resolves
    And Alice activates ability 2 of "Ral, Crackling Wit"
    And the stack resolves
    Then Alice has 1 cards in hand

  @answered @model-labelled @proves:ral-crackling-wit
  Scenario: After Alice casts Ral, Crackling Wit and Alice casts Grizzly Bears, Ral, Crackling Wit has 4 loyalty counters
    Given Alice controls 4 "Island", "Mountain", "Forest"
    And Alice has "Ral, Crackling Wit", "Grizzly Bears" in hand
    When Alice casts "Ral, Crackling Wit"
    And the stack resolves
    And Alice casts "Grizzly Bears"
    And the stack resolves
    Then "Ral, Crackling Wit" has 4 loyalty counters

  @answered @model-labelled @proves:ral-crackling-wit
  Scenario: After Alice activates ability 3 of Ral, Crackling Wit and Alice casts Holy Strength, Alice can answer order-triggers with Alice's Otter Token, Ral, Crackling Wit
    Given Alice controls "Ral, Crackling Wit", "Plains", "Scathe Zombies"
    And Alice has "Holy Strength" in hand
    And "Ral, Crackling Wit" has 15 loyalty
    When Alice activates ability 3 of "Ral, Crackling Wit"
    And the game advances to Alice's precombat main phase
    And Alice activates ability 1 of "Ral, Crackling Wit"
    And the stack resolves
    And Alice casts "Holy Strength" targeting "Scathe Zombies"
    Then Alice can answer "order-triggers" with Alice's "Otter Token", "Ral, Crackling Wit"

  @answered @model-labelled @proves:ral-crackling-wit
  Scenario: After Alice activates ability 3 of Ral, Crackling Wit and Alice casts Giant Growth, Alice is asked order-triggers
    Given Alice controls "Ral, Crackling Wit", "Forest", "Wall of Stone"
    And Alice has "Giant Growth" in hand
    And "Ral, Crackling Wit" has 15 loyalty
    When Alice activates ability 3 of "Ral, Crackling Wit"
    And the stack resolves
    And Alice casts "Giant Growth" targeting "Wall of Stone"
    Then Alice is asked "order-triggers"

  @answered @model-labelled @proves:ral-crackling-wit
  Scenario: After Alice activates ability 3 of Ral, Crackling Wit and Bob casts Reach Through Mists, Bob has 1 cards in hand
    Given Alice controls "Ral, Crackling Wit", "Mountain"
    And Alice has "Lava Spike" in hand
    And Bob controls "Island"
    And Bob has "Reach Through Mists" in hand
    And "Ral, Crackling Wit" has 15 loyalty
    When Alice activates ability 3 of "Ral, Crackling Wit"
    And the stack resolves
    And Alice casts "Lava Spike" targeting "Ral, Crackling Wit"
    And Alice answers "order-triggers" with "Lava Spike", "Ral, Crackling Wit"
    And Bob casts "Reach Through Mists"
    And the stack resolves
    Then Bob has 1 cards in hand

  @answered @model-labelled @proves:ral-crackling-wit
  Scenario: After Alice activates ability 3 of Ral, Crackling Wit and Bob casts Sacred Nectar, Bob has 24 life
    Given Alice controls "Ral, Crackling Wit", "Mountain"
    And Alice has "Shock" in hand
    And Bob controls "Mountain", "Plains", "Forest"
    And Bob has "Shock", "Sacred Nectar" in hand
    And "Ral, Crackling Wit" has 15 loyalty
    When Alice activates ability 3 of "Ral, Crackling Wit"
    And the game advances to Bob's precombat main phase
    And Bob casts "Shock" targeting "Ral, Crackling Wit"
    And Alice casts "Shock" targeting "Ral, Crackling Wit"
    And Alice answers "order-triggers" with "Ral, Crackling Wit", Alice's "Shock"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "target" with "Ral, Crackling Wit"
    And Bob casts "Sacred Nectar"
    And the stack resolves
    Then Bob has 24 life
