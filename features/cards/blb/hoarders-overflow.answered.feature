Feature: Hoarder's Overflow

  @answered @model-labelled @proves:hoarders-overflow
  Scenario: After Alice casts Hoarder's Overflow and Alice activates Hoarder's Overflow, Bob has 1 cards in hand
    Given Alice controls 10 "Mountain", 4 "Plains"
    And Alice has "Hoarder's Overflow", 2 "Angel's Mercy", "Reach Through Mists", "Divination", 4 "Hill Giant", 2 "Lava Axe", "Craw Wurm", "Savannah Lions", "Grizzly Bears" in hand
    When Alice casts "Hoarder's Overflow"
    And the stack resolves
    Then Alice can activate "Hoarder's Overflow"
    When Alice casts "Angel's Mercy"
    And the stack resolves
    And Alice casts "Hill Giant"
    And Alice casts "Angel's Mercy"
    And the game advances to Bob's precombat main phase
    And Alice answers "discard" with "Lava Axe", "Savannah Lions", "Grizzly Bears"
    And the game advances to Alice's precombat main phase
    And Alice casts "Hill Giant"
    And the stack resolves
    And Alice activates "Hoarder's Overflow"
    Then Alice has 1 "Hoarder's Overflow" in graveyard
    When the stack resolves
    Then Alice has 3 cards in hand
    And Alice controls 6 tapped lands
    And Bob has 1 cards in hand

  @answered @model-labelled @proves:hoarders-overflow
  Scenario: After Bob casts Angel's Mercy, Hoarder's Overflow has 2 stash counters
    Given Alice controls "Hoarder's Overflow", 4 "Island", "Mountain", 2 "Plains"
    And Alice has "Divination", "Hill Giant", "Angel's Mercy", "Reach Through Mists" in hand
    And Bob controls 4 "Plains"
    And Bob has "Angel's Mercy" in hand
    When Alice casts "Angel's Mercy"
    And Alice casts "Reach Through Mists"
    And the game advances to Alice's precombat main phase
    And Alice casts "Divination"
    And the stack resolves
    And Alice casts "Hill Giant"
    And Bob casts "Angel's Mercy"
    And the stack resolves
    Then "Hoarder's Overflow" has 2 stash counters

  @answered @model-labelled @proves:hoarders-overflow
  Scenario: After Alice casts Raise the Alarm, Hoarder's Overflow has 1 stash counters
    Given it is Bob's precombat main phase
    And Alice controls "Hoarder's Overflow", 3 "Plains", 2 "Swamp"
    And Alice has "Murder", "Raise the Alarm" in hand
    And Bob controls 3 "Plains", "Mountain"
    And Bob has "Hill Giant" in hand
    When Bob casts "Hill Giant"
    And the top of the stack resolves
    And Alice casts "Murder" targeting "Hill Giant"
    And the top of the stack resolves
    And Alice casts "Raise the Alarm"
    And the top of the stack resolves
    Then "Hoarder's Overflow" has 1 stash counters
    And Bob has priority

  @answered @model-labelled @proves:hoarders-overflow
  Scenario: After Alice activates Hoarder's Overflow, Alice has 0 cards in hand
    Given Alice controls "Hoarder's Overflow", 2 "Mountain"
    And "Hoarder's Overflow" has 2 charge counters
    When Alice activates "Hoarder's Overflow"
    And the stack resolves
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:hoarders-overflow
  Scenario: After Alice casts Evacuation, Hoarder's Overflow has 1 stash counters
    Given Alice controls "Hoarder's Overflow", 8 "Island", "Mountain"
    And Alice has "Hill Giant", "Evacuation" in hand
    When Alice casts "Hill Giant"
    And Alice casts "Evacuation"
    And the top of the stack resolves
    And the top of the stack resolves
    Then "Hoarder's Overflow" has 1 stash counters
    And Alice has priority
