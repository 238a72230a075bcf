Feature: Star Charter

  @answered @model-labelled @proves:star-charter
  Scenario: After Alice casts Star Charter and Alice casts Lightning Helix, Alice cannot answer choose with Air Elemental in library by Alice's end step
    Given Alice controls 5 "Plains", 4 "Mountain"
    And Alice has "Star Charter", "Lightning Helix", "Lava Axe" in hand
    And Alice has "Swamp", 2 "Hill Giant", "Darksteel Citadel", 2 "Air Elemental", "Grizzly Bears", "Merfolk of the Pearl Trident" on top of her library
    And Bob has "Savannah Lions" on top of his library
    When Alice casts "Star Charter"
    And the stack resolves
    Then "Star Charter" has flying
    When Alice casts "Lava Axe" targeting Alice
    And the game advances to Alice's precombat main phase
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 1 "Air Elemental" in hand
    And Alice looked at "Darksteel Citadel"
    And Alice has 1 "Hill Giant" in hand
    And "Hill Giant" was revealed
    And Alice has no "Darksteel Citadel" in exile
    And Alice has "Air Elemental" on top of her library
    And Bob did not look at "Swamp"
    And Alice did not look at "Air Elemental"
    And Alice did not look at "Savannah Lions"
    When Alice casts "Lightning Helix" targeting Bob
    And the game advances to Alice's end step
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with "Air Elemental" in library

  @answered @model-labelled @proves:star-charter
  Scenario: After Alice casts Star Charter and Alice casts Lightning Helix, Alice has 1 Craw Wurm in hand by Alice's end step
    Given Alice controls 5 "Plains", "Mountain"
    And Alice has "Star Charter", "Lightning Helix" in hand
    And Alice has "Craw Wurm" on top of her library
    When Alice casts "Star Charter"
    And the game advances to Bob's precombat main phase
    And Alice casts "Lightning Helix" targeting Bob
    And the game advances to Alice's end step
    Then Alice has 1 "Craw Wurm" in hand

  @answered @model-labelled @proves:star-charter
  Scenario: After Alice casts Lightning Helix targeting Alice, Alice has Filler on top of her library by Alice's end step
    Given Alice controls "Star Charter", "Plains", "Mountain"
    And Alice has "Lightning Helix" in hand
    And Alice has "Savannah Lions" on top of her library
    And Bob has "Hill Giant" on top of his library
    When Alice casts "Lightning Helix" targeting Alice
    And the game advances to Alice's end step
    And the stack resolves
    And Alice answers "may" with no
    Then Bob has "Hill Giant" on top of his library
    And Alice has "Filler" on top of her library

  @answered @model-labelled @proves:star-charter
  Scenario: After Alice casts Lava Axe targeting Alice, Alice is asked may by Alice's precombat main phase
    Given Alice controls "Star Charter", 2 "Plains", 3 "Mountain"
    And Alice has "Lava Axe" in hand
    And Alice has "Wall of Stone" on top of her library
    When Alice casts "Lava Axe" targeting Alice
    And the game advances to Alice's precombat main phase
    Then Alice is asked "may"

  @answered @model-labelled @proves:star-charter
  Scenario: After Alice casts Star Charter and Alice casts Shock, Alice cannot answer choose with Alice's Filler in library by Bob's end step
    Given Alice controls 4 "Plains", "Mountain"
    And Alice has "Star Charter", "Shock" in hand
    And Alice has "Hill Giant", "Pearled Unicorn" on top of her library
    When Alice casts "Star Charter"
    And Alice casts "Shock" targeting Alice
    And the game advances to Bob's end step
    And Alice answers "may" with yes
    Then Alice cannot answer "choose" with Alice's "Filler" in library

  @answered @model-labelled @proves:star-charter
  Scenario: After Alice casts Star Charter and Alice casts Sacred Nectar, Alice has priority by Alice's end step
    Given Alice controls 6 "Plains"
    And Alice has "Star Charter", "Sacred Nectar" in hand
    And Alice has "Gray Ogre", "Scathe Zombies" on top of her library
    When Alice casts "Star Charter"
    And the stack resolves
    And Alice casts "Sacred Nectar"
    And the game advances to Alice's end step
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with "Gray Ogre"
    Then Alice has priority

  @answered @model-labelled @proves:star-charter
  Scenario: After Alice casts Star Charter and Bob casts Lightning Helix, Star Charter triggered 0 times by Bob's precombat main phase
    Given Alice controls 4 "Plains"
    And Alice has "Star Charter" in hand
    And Bob controls "Plains", "Mountain"
    And Bob has "Lightning Helix" in hand
    When Alice casts "Star Charter"
    And Bob casts "Lightning Helix" targeting Bob
    And the game advances to Bob's precombat main phase
    Then "Star Charter" triggered 0 times
