Feature: Herald's Horn

  @answered @model-labelled @proves:heralds-horn
  Scenario: After Alice casts Scathe Zombies, Alice controls 8 tapped lands
    Given Alice controls "Herald's Horn", 6 "Forest", 2 "Swamp"
    And Alice has "Craw Wurm", "Scathe Zombies" in hand
    And Alice has "Merfolk of the Pearl Trident", "Scathe Zombies" on top of her library
    And Bob has 2 "Grizzly Bears" on top of his library
    Then Alice is asked "type"
    When Alice answers "type" with "Wurm"
    And the game advances to Bob's upkeep
    Then "Herald's Horn" triggered 0 times
    When the game advances to Alice's precombat main phase
    Then Alice looked at "Merfolk of the Pearl Trident"
    And Bob did not look at "Merfolk of the Pearl Trident"
    And Alice did not look at Alice's "Scathe Zombies"
    And Alice did not look at "Grizzly Bears"
    When Alice casts "Craw Wurm"
    And the stack resolves
    Then Alice controls 5 tapped lands
    When Alice casts "Scathe Zombies"
    And the stack resolves
    Then Alice controls 8 tapped lands

  @answered @model-labelled @proves:heralds-horn
  Scenario: Alice is asked type
    Given it is Bob's end step
    And Alice controls "Herald's Horn"
    Then Alice is asked "type"

  @answered @model-labelled @proves:heralds-horn
  Scenario: After Alice casts Herald's Horn and Bob casts Hill Giant, Bob has 2 cards in hand by Alice's upkeep
    Given Alice controls 3 "Forest"
    And Alice has "Herald's Horn" in hand
    And Alice has "Merfolk of the Pearl Trident", "Hill Giant" on top of her library
    And Bob controls 4 "Mountain"
    And Bob has "Hill Giant" in hand
    When Alice casts "Herald's Horn"
    And the stack resolves
    And Alice answers "type" with "Giant"
    And the game advances to Bob's precombat main phase
    And Bob casts "Hill Giant"
    And the stack resolves
    Then Bob controls 4 tapped lands
    When the game advances to Alice's upkeep
    And the game advances to Alice's upkeep
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 1 "Hill Giant" in hand
    And Alice's "Hill Giant" was revealed
    And Bob has 2 cards in hand

  @answered @model-labelled @proves:heralds-horn
  Scenario: After Alice casts Herald's Horn, Alice has 2 cards in hand by Alice's precombat main phase
    Given Alice controls 3 "Forest"
    And Alice has "Herald's Horn" in hand
    And Alice has "Grizzly Bears" on top of her library
    When Alice casts "Herald's Horn"
    And the stack resolves
    And Alice answers "type" with "Bear"
    And the game advances to Alice's precombat main phase
    And Alice answers "may" with yes
    Then Alice has 2 cards in hand

  @answered @model-labelled @proves:heralds-horn
  Scenario: After Alice casts Herald's Horn, Alice cannot activate Gutless Ghoul because of cost
    Given Alice controls 3 "Forest", "Gutless Ghoul"
    And Alice has "Herald's Horn" in hand
    When Alice casts "Herald's Horn"
    And the stack resolves
    And Alice answers "type" with "Zombie"
    Then Alice cannot activate "Gutless Ghoul" because of cost

  @answered @model-labelled @proves:heralds-horn
  Scenario: After Alice casts Herald's Horn and Alice casts Firdoch Core, Alice controls 3 tapped lands
    Given Alice controls 3 "Forest"
    And Alice has "Herald's Horn", "Firdoch Core" in hand
    When Alice casts "Herald's Horn"
    And the stack resolves
    And Alice answers "type" with "Bison"
    And the game advances to Alice's precombat main phase
    And Alice casts "Firdoch Core"
    And the stack resolves
    Then Alice controls 3 tapped lands

  @answered @model-labelled @proves:heralds-horn
  Scenario: Alice has no Walking Corpse in hand by Alice's upkeep
    Given Alice controls "Herald's Horn"
    And Alice has "Walking Corpse" on top of her library
    When Alice answers "type" with "Zombie"
    And the game advances to Alice's upkeep
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has no "Walking Corpse" in hand

  @answered @model-labelled @proves:heralds-horn
  Scenario: Bob has priority by Bob's upkeep
    Given Alice controls "Herald's Horn"
    And Alice has "Pearled Unicorn" on top of her library
    When Alice answers "type" with "Dinosaur"
    And the game advances to Bob's precombat main phase
    And the game advances to Bob's upkeep
    Then Bob has priority

  @answered @model-labelled @proves:heralds-horn
  Scenario: After Alice casts Herald's Horn, Alice has priority by Alice's upkeep
    Given Alice controls 3 "Forest"
    And Alice has "Herald's Horn" in hand
    And Alice has "Firdoch Core" on top of her library
    When Alice casts "Herald's Horn"
    And the stack resolves
    And Alice answers "type" with "Atog"
    And the game advances to Alice's upkeep
    And the stack resolves
    Then Alice has priority

  @answered @model-labelled @proves:heralds-horn
  Scenario: After Alice casts Herald's Horn, Alice has priority by Alice's upkeep (2)
    Given Alice controls 3 "Forest"
    And Alice has "Herald's Horn" in hand
    And Alice has "Ancient Brontodon" on top of her library
    When Alice casts "Herald's Horn"
    And the stack resolves
    And Alice answers "type" with "Dinosaur"
    And the game advances to Alice's upkeep
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has priority
