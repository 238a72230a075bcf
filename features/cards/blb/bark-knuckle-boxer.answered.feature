Feature: Bark-Knuckle Boxer

  @answered @model-labelled @proves:bark-knuckle-boxer
  Scenario: After Alice casts Reach Through Mists, Bark-Knuckle Boxer does not have indestructible by Alice's precombat main phase
    Given Alice controls "Bark-Knuckle Boxer", 2 "Mountain", 2 "Island"
    And Alice has "Divination", "Reach Through Mists" in hand
    When Alice casts "Divination"
    And the stack resolves
    Then "Bark-Knuckle Boxer" does not have indestructible
    When Alice casts "Reach Through Mists"
    And the stack resolves
    Then "Bark-Knuckle Boxer" has indestructible
    When the game advances to Alice's precombat main phase
    Then "Bark-Knuckle Boxer" does not have indestructible

  @answered @model-labelled @proves:bark-knuckle-boxer
  Scenario: After Alice casts Hill Giant, Bark-Knuckle Boxer has indestructible
    Given it is Bob's precombat main phase
    And Alice controls "Bark-Knuckle Boxer", 4 "Island", "Mountain", 2 "Plains"
    And Alice has "Divination", "Hill Giant", "Angel's Mercy" in hand
    And Bob controls 6 "Mountain", 2 "Plains"
    And Bob has "Angel's Mercy", "Hill Giant" in hand
    When Bob casts "Angel's Mercy"
    And the stack resolves
    And Bob casts "Hill Giant"
    And Alice casts "Angel's Mercy"
    And the stack resolves
    Then "Bark-Knuckle Boxer" has indestructible
    When the game advances to Alice's precombat main phase
    And Alice casts "Divination"
    And the stack resolves
    And Alice casts "Hill Giant"
    And the stack resolves
    Then "Bark-Knuckle Boxer" has indestructible

  @answered @model-labelled @proves:bark-knuckle-boxer
  Scenario: After Bob casts Boomerang targeting Bark-Knuckle Boxer, Alice has 1 Bark-Knuckle Boxer in hand
    Given Alice controls "Bark-Knuckle Boxer", 5 "Mountain"
    And Alice has "Lava Axe" in hand
    And Bob controls 2 "Island"
    And Bob has "Boomerang" in hand
    When Alice casts "Lava Axe" targeting Bob
    And Bob casts "Boomerang" targeting "Bark-Knuckle Boxer"
    And the top of the stack resolves
    Then Alice has 1 "Bark-Knuckle Boxer" in hand
    And Alice has priority

  @answered @model-labelled @proves:bark-knuckle-boxer
  Scenario: After Alice casts Lava Axe targeting Alice, Alice has 15 life
    Given Alice controls "Bark-Knuckle Boxer", 3 "Island", 6 "Mountain"
    And Alice has "Hill Giant", "Lava Axe" in hand
    When Alice casts "Hill Giant"
    And the stack resolves
    And Alice casts "Lava Axe" targeting Alice
    And the top of the stack resolves
    Then Alice has 15 life

  @answered @model-labelled @proves:bark-knuckle-boxer
  Scenario: After Alice casts Bark-Knuckle Boxer and Alice casts Boomerang, Alice has 1 Bark-Knuckle Boxer in hand
    Given Alice controls "Forest", 2 "Island"
    And Alice has "Bark-Knuckle Boxer", 4 "Divination", 4 "Reach Through Mists", 2 "Lava Axe", 2 "Hill Giant", "Boomerang", "Utter End" in hand
    And Bob controls 3 "Island"
    And Bob has "Divination" in hand
    When Alice casts "Bark-Knuckle Boxer"
    And the game advances to Bob's end step
    And Alice answers "discard" with Alice's "Divination", Alice's "Divination", Alice's "Divination", Alice's "Divination", "Reach Through Mists", "Reach Through Mists", "Hill Giant"
    And the game advances to Bob's precombat main phase
    And Alice answers "discard" with "Lava Axe"
    And Bob casts "Divination"
    And Alice casts "Boomerang" targeting "Bark-Knuckle Boxer"
    And the top of the stack resolves
    Then Alice has 1 "Bark-Knuckle Boxer" in hand
    And Bob has priority
