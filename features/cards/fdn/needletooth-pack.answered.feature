Feature: Needletooth Pack

  @answered @model-labelled @proves:needletooth-pack
  Scenario: After Alice casts Vindicate targeting Ancient Brontodon, Savannah Lions is 4/3 by Bob's end step
    Given Alice controls "Needletooth Pack", "Savannah Lions", "Ancient Brontodon", 2 "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    When Alice casts "Vindicate" targeting "Ancient Brontodon"
    And the game advances to Bob's end step
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Plains"
    When Alice answers "target" with "Savannah Lions"
    Then "Savannah Lions" is 4/3

  @answered @model-labelled @proves:needletooth-pack
  Scenario: After Alice casts Murder targeting Goblin Token, Alice cannot answer target with Bob's Hill Giant by Alice's end step
    Given Alice controls "Needletooth Pack", "Island", "Hill Giant", 2 "Swamp"
    And Alice has "Murder" in hand
    And Bob controls "Hill Giant", "Goblin Token of Dragon Fodder"
    When Alice casts "Murder" targeting "Goblin Token"
    And the game advances to Alice's end step
    Then Alice cannot answer "target" with Bob's "Hill Giant"

  @answered @model-labelled @proves:needletooth-pack
  Scenario: After Bob casts Vindicate targeting Grizzly Bears, Needletooth Pack is 6/7 by Alice's end step
    Given Alice controls "Needletooth Pack", 3 "Swamp", "Scathe Zombies"
    And Alice has "Murder" in hand
    And Bob controls "Grizzly Bears", 2 "Plains", "Swamp"
    And Bob has "Vindicate" in hand
    When Alice casts "Murder" targeting "Scathe Zombies"
    And the game advances to Bob's precombat main phase
    And Bob casts "Vindicate" targeting "Grizzly Bears"
    And the game advances to Alice's end step
    And the game advances to Alice's end step
    Then "Needletooth Pack" is 6/7

  @answered @model-labelled @proves:needletooth-pack
  Scenario: After Alice casts Needletooth Pack and Alice casts Murder, Needletooth Pack is 4/5
    Given Alice controls 5 "Forest", 3 "Swamp"
    And Alice has "Needletooth Pack", "Murder" in hand
    And Bob controls "Savannah Lions"
    When Alice casts "Needletooth Pack"
    And the game advances to Alice's end step
    And Alice casts "Murder" targeting "Savannah Lions"
    And the stack resolves
    Then "Needletooth Pack" is 4/5

  @answered @model-labelled @proves:needletooth-pack
  Scenario: After Alice casts Vindicate targeting Fountain of Youth, Needletooth Pack is 4/5 by Alice's end step
    Given Alice controls "Needletooth Pack", 2 "Plains", "Swamp", "Fountain of Youth"
    And Alice has "Vindicate" in hand
    When Alice casts "Vindicate" targeting "Fountain of Youth"
    And the game advances to Alice's end step
    And the game advances to Alice's end step
    Then "Needletooth Pack" is 4/5
