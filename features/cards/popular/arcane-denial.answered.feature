Feature: Arcane Denial

  @answered @model-labelled @proves:arcane-denial
  Scenario: After Bob activates Prodigal Sorcerer targeting Hill Giant, Alice cannot cast Arcane Denial targeting Prodigal Sorcerer on the stack
    Given it is Bob's precombat main phase
    And Alice controls 2 "Island"
    And Alice has "Arcane Denial" in hand
    And Bob controls 3 "Plains", "Hill Giant", "Prodigal Sorcerer"
    And Bob has "Pearled Unicorn" in hand
    When Bob casts "Pearled Unicorn"
    And Bob activates "Prodigal Sorcerer" targeting "Hill Giant"
    Then Alice cannot cast "Arcane Denial" targeting "Prodigal Sorcerer" on the stack

  @answered @model-labelled @proves:arcane-denial
  Scenario: After Alice casts Arcane Denial targeting Obsianus Golem on the stack, Alice has 1 cards in hand
    Given it is Bob's precombat main phase
    And Alice controls 3 "Island"
    And Alice has "Arcane Denial", "Reach Through Mists" in hand
    And Bob controls 6 "Island"
    And Bob has "Obsianus Golem" in hand
    When Bob casts "Obsianus Golem"
    And Alice casts "Reach Through Mists"
    And Alice casts "Arcane Denial" targeting "Obsianus Golem" on the stack
    And the stack resolves
    Then Alice has 1 cards in hand

  @answered @model-labelled @proves:arcane-denial
  Scenario: After Alice casts Arcane Denial targeting Ancient Brontodon on the stack, Alice has 3 cards in hand by Bob's upkeep
    Given it is Bob's precombat main phase
    And Alice controls 2 "Island"
    And Alice has "Arcane Denial" in hand
    And Bob controls 8 "Forest"
    And Bob has "Ancient Brontodon" in hand
    When Bob casts "Ancient Brontodon"
    And Alice casts "Arcane Denial" targeting "Ancient Brontodon" on the stack
    And the game advances to Bob's upkeep
    Then Alice is asked "order-triggers"
    When Alice answers "order-triggers" with "Arcane Denial", "Arcane Denial"
    Then Bob is asked "may"
    When Bob answers "may" with yes
    Then Bob is asked "number"
    And Bob can answer "number" with 2
    And Bob cannot answer "number" with 3
    When Bob answers "number" with 2
    Then Bob has 2 cards in hand
    And Bob has 1 "Ancient Brontodon" in graveyard
    And "Arcane Denial" triggered 2 times
    When the game advances to Bob's upkeep
    Then Alice has 3 cards in hand

  @answered @model-labelled @proves:arcane-denial
  Scenario: After Alice casts Arcane Denial targeting Grizzly Bears on the stack, Carol has 1 cards in hand by Bob's upkeep
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice controls 2 "Island"
    And Alice has "Arcane Denial" in hand
    And Bob controls "Island", "Forest"
    And Bob has "Grizzly Bears" in hand
    When Bob casts "Grizzly Bears"
    And Alice casts "Arcane Denial" targeting "Grizzly Bears" on the stack
    And the game advances to Bob's upkeep
    Then Alice is asked "order-triggers"
    When Alice answers "order-triggers" with "Arcane Denial", "Arcane Denial"
    Then Bob is asked "may"
    When Bob answers "may" with yes
    Then Bob is asked "number"
    When Bob answers "number" with 2
    Then Carol has 1 cards in hand

  @answered @model-labelled @proves:arcane-denial
  Scenario: After Alice casts Arcane Denial targeting Vindicate on the stack, Alice has 1 cards in hand by Alice's upkeep
    Given Alice controls 2 "Island", "Hill Giant", 2 "Plains", "Swamp"
    And Alice has "Arcane Denial", "Vindicate" in hand
    And Bob controls 4 "Swamp"
    And Bob has "Memory Plunder" in hand
    When Alice casts "Vindicate" targeting "Hill Giant"
    And the stack resolves
    And Bob casts "Memory Plunder" targeting "Vindicate" in graveyard
    And the top of the stack resolves
    And Bob answers "may" with yes
    And Bob answers "target" with Alice's untapped "Plains"
    And Alice casts "Arcane Denial" targeting "Vindicate" on the stack
    And the game advances to Alice's upkeep
    And Alice answers "order-triggers" with "Arcane Denial", "Arcane Denial"
    Then Bob is asked "may"
    When Bob answers "may" with yes
    Then Bob is asked "number"
    When Bob answers "number" with 1
    Then Alice has 1 cards in hand

  @answered @model-labelled @proves:arcane-denial
  Scenario: After Alice casts Arcane Denial targeting Giant Growth on the stack, Carol has 3 cards in hand by Bob's upkeep
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice controls 2 "Island"
    And Alice has "Arcane Denial" in hand
    And Carol controls "Forest", "Ancient Brontodon"
    And Carol has "Giant Growth" in hand
    When Carol casts "Giant Growth" targeting "Ancient Brontodon"
    And Alice casts "Arcane Denial" targeting "Giant Growth" on the stack
    And the game advances to Bob's upkeep
    And Alice answers "order-triggers" with "Arcane Denial", "Arcane Denial"
    Then Carol is asked "may"
    When Carol answers "may" with yes
    Then Carol is asked "number"
    When Carol answers "number" with 2
    Then Carol has 3 cards in hand
