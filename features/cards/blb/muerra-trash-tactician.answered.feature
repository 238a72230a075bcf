Feature: Muerra, Trash Tactician

  @answered @model-labelled @proves:muerra-trash-tactician
  Scenario: After Alice casts Muerra, Trash Tactician and Alice casts Reach Through Mists, Alice cannot cast Savannah Lions in exile by Alice's precombat main phase
    Given Alice controls 16 "Mountain", 4 "Firdoch Core"
    And Alice has "Muerra, Trash Tactician", 2 "Angel's Mercy", 2 "Reach Through Mists", 2 "Divination", 5 "Hill Giant", 3 "Lava Axe" in hand
    And Alice has "Savannah Lions" on top of her library
    And Bob controls 3 "Firdoch Core", 2 "Island"
    And Bob has "Reach Through Mists", "Angel's Mercy" in hand
    When Alice casts "Muerra, Trash Tactician"
    And Bob casts "Angel's Mercy"
    And Bob casts "Reach Through Mists"
    And the stack resolves
    And Alice casts "Lava Axe" targeting Alice
    Then Alice is asked "order-triggers"
    When Alice answers "order-triggers" with "Muerra, Trash Tactician", "Muerra, Trash Tactician"
    And the stack resolves
    Then Bob has 27 life
    And Bob has 0 cards in exile
    When Alice casts "Hill Giant"
    And Alice casts "Angel's Mercy"
    And the stack resolves
    And Alice casts "Hill Giant"
    And the stack resolves
    Then Alice can decline to attack
    When the game advances to Bob's precombat main phase
    And Alice answers "discard" with Alice's "Angel's Mercy", Alice's "Reach Through Mists", "Hill Giant"
    Then Alice has 2 cards in exile
    And Bob can decline to attack
    And Bob cannot cast "Savannah Lions" in exile
    When the game advances to Alice's precombat main phase
    And the stack resolves
    Then Alice is asked "number"
    And Alice can answer "number" with 4
    When Alice answers "number" with 4
    Then Alice has {R}{R}{R}{R}{G} in her mana pool
    And Bob has no mana in his mana pool
    And Alice can cast "Savannah Lions" in exile
    When Alice casts "Reach Through Mists"
    And the game advances to Alice's precombat main phase
    And Alice answers "discard" with "Divination"
    And the stack resolves
    And Alice answers "number" with 5
    Then Alice has 25 life
    And Alice has {R}{R}{R}{R}{R} in her mana pool
    And Alice has 2 cards in exile
    And Alice cannot cast "Savannah Lions" in exile

  @answered @model-labelled @proves:muerra-trash-tactician
  Scenario: After Alice casts Hill Giant, Alice has 2 cards in exile
    Given Alice controls "Muerra, Trash Tactician", 5 "Mountain", "Island", 2 "Plains"
    And Alice has "Lava Axe", "Hill Giant", "Reach Through Mists", "Angel's Mercy" in hand
    When Alice casts "Angel's Mercy"
    And Alice casts "Reach Through Mists"
    And the game advances to Alice's precombat main phase
    And the stack resolves
    And Alice answers "number" with 1
    Then Alice has 30 life
    When Alice casts "Lava Axe" targeting Alice
    And the stack resolves
    And Alice casts "Hill Giant"
    And the stack resolves
    Then Alice has 2 cards in exile

  @answered @model-labelled @proves:muerra-trash-tactician
  Scenario: After Alice casts Divination, Alice has 20 life
    Given Alice controls "Muerra, Trash Tactician", 2 "Mountain", "Island"
    And Alice has "Divination" in hand
    When Alice casts "Divination"
    And the stack resolves
    Then Alice has 20 life

  @answered @model-labelled @proves:muerra-trash-tactician
  Scenario: After Bob casts Lava Axe targeting Bob, Alice has 30 life
    Given it is Bob's precombat main phase
    And Alice controls "Muerra, Trash Tactician", 2 "Island", 2 "Plains"
    And Alice has "Angel's Mercy" in hand
    And Bob controls 8 "Plains", "Mountain"
    And Bob has 2 "Lava Axe", 2 "Hill Giant", 3 "Angel's Mercy", 3 "Reach Through Mists" in hand
    When Bob casts "Lava Axe" targeting Bob
    And Bob casts "Angel's Mercy"
    And the game advances to Alice's precombat main phase
    And Bob answers "discard" with "Hill Giant"
    And the stack resolves
    And Alice answers "number" with 1
    And the game advances to Bob's precombat main phase
    And Alice casts "Angel's Mercy"
    And the stack resolves
    And Bob casts "Lava Axe" targeting Bob
    And the stack resolves
    Then Alice has 30 life

  @answered @model-labelled @proves:muerra-trash-tactician
  Scenario: After Alice casts Hill Giant, Alice has 2 cards in exile (2)
    Given it is Bob's precombat main phase
    And Alice controls "Muerra, Trash Tactician", 5 "Plains", 2 "Mountain", "Island", 2 "Brazen Collector"
    And Alice has "Angel's Mercy", 4 "Hill Giant", 2 "Divination", "Lava Axe" in hand
    And Alice has "Pearled Unicorn" on top of her library
    When the game advances to Bob's precombat main phase
    And Alice answers "number" with 1
    Then Alice is asked "discard"
    When Alice answers "discard" with "Divination", "Pearled Unicorn"
    And the game advances to Alice's precombat main phase
    And the stack resolves
    And Alice answers "number" with 3
    And Alice casts "Hill Giant"
    And the stack resolves
    And Alice casts "Divination"
    And the stack resolves
    And Alice casts "Hill Giant"
    And the stack resolves
    Then Alice has 2 cards in exile

  @answered @model-labelled @proves:muerra-trash-tactician
  Scenario: After Alice casts Boomerang targeting Ashcoat Bear, Alice has 1 Boomerang in graveyard
    Given it is Bob's precombat main phase
    And Alice controls "Muerra, Trash Tactician", 2 "Island"
    And Alice has "Boomerang" in hand
    And Bob controls 6 "Mountain", 2 "Plains", "Ashcoat Bear"
    And Bob has "Hill Giant", "Angel's Mercy" in hand
    When Bob casts "Angel's Mercy"
    And the stack resolves
    And Bob casts "Hill Giant"
    And Alice casts "Boomerang" targeting "Ashcoat Bear"
    And the top of the stack resolves
    Then Alice has 1 "Boomerang" in graveyard
    And Bob has priority

  @answered @model-labelled @proves:muerra-trash-tactician
  Scenario: After Alice casts Giant Growth and Alice casts Boomerang, Alice has 4 cards in exile
    Given Alice controls "Muerra, Trash Tactician", 13 "Plains", 6 "Island", 8 "Mountain", "Forest"
    And Alice has 3 "Angel's Mercy", 4 "Reach Through Mists", 3 "Lava Axe", 2 "Hill Giant", "Giant Growth", "Shock", "Boomerang" in hand
    When Alice casts "Giant Growth" targeting "Muerra, Trash Tactician"
    And Alice casts "Angel's Mercy"
    And the stack resolves
    And Alice casts "Hill Giant"
    And the stack resolves
    And Alice casts "Lava Axe" targeting Alice
    And the stack resolves
    And Alice casts "Hill Giant"
    And the stack resolves
    And Alice casts "Lava Axe" targeting Bob
    And the stack resolves
    And Alice casts "Lava Axe" targeting Alice
    And the game advances to Alice's precombat main phase
    And Alice answers "discard" with "Reach Through Mists"
    And Alice casts "Reach Through Mists"
    And Alice casts "Angel's Mercy"
    And Alice casts "Reach Through Mists"
    And Alice casts "Angel's Mercy"
    And Alice casts "Boomerang" targeting "Muerra, Trash Tactician"
    And the stack resolves
    Then Alice has 37 life
    And Alice has 4 cards in exile

  @answered @model-labelled @proves:muerra-trash-tactician
  Scenario: After Bob casts Angel's Mercy, Alice has 2 cards in exile
    Given Alice controls "Muerra, Trash Tactician", 5 "Plains", 2 "Mountain", 2 "Island"
    And Alice has "Divination", "Reach Through Mists", "Lava Axe" in hand
    And Bob controls 4 "Plains"
    And Bob has "Angel's Mercy" in hand
    When Alice casts "Divination"
    And Alice casts "Reach Through Mists"
    And the stack resolves
    And Alice casts "Lava Axe" targeting Alice
    And Bob casts "Angel's Mercy"
    And the stack resolves
    Then Alice has 2 cards in exile
