Feature: Charming Prince

  @answered @model-labelled @proves:charming-prince
  Scenario: After Alice casts Charming Prince, Bob has 20 life
    Given Alice controls 2 "Plains", "Grizzly Bears"
    And Alice has "Charming Prince" in hand
    And "Grizzly Bears" is owned by Bob
    When Alice casts "Charming Prince"
    And the stack resolves
    Then Alice is asked "mode"
    And Alice cannot answer "mode" with 3
    When Alice answers "mode" with 2
    Then Alice has 23 life
    And Bob has 20 life

  @answered @model-labelled @proves:charming-prince
  Scenario: After Alice casts Charming Prince, Alice controls 1 Craw Wurm by Bob's upkeep
    Given Alice controls 2 "Plains"
    And Alice has "Charming Prince" in hand
    And Bob controls "Craw Wurm"
    And "Craw Wurm" is owned by Alice
    When Alice casts "Charming Prince"
    And the stack resolves
    Then Alice can answer "mode" with 3
    When Alice answers "mode" with 3
    Then Alice has 1 "Craw Wurm" in exile
    When the game advances to Bob's upkeep
    Then Alice controls 1 "Craw Wurm"

  @answered @model-labelled @proves:charming-prince
  Scenario: After Alice casts Charming Prince, Alice has Filler on top of her library
    Given Alice controls 2 "Plains"
    And Alice has "Charming Prince" in hand
    And Alice has "Grizzly Bears", "Gray Ogre" on top of her library
    When Alice casts "Charming Prince"
    And the stack resolves
    And Alice answers "mode" with 1
    Then Alice is asked "scry"
    And Alice can answer "scry" with "Gray Ogre" in library
    And Alice cannot answer "scry" with Alice's "Filler" in library
    When Alice answers "scry" with "Grizzly Bears", "Gray Ogre"
    And Alice answers "order-cards" with "Grizzly Bears", "Gray Ogre"
    Then Alice has "Filler" on top of her library

  @answered @model-labelled @proves:charming-prince
  Scenario: After Alice casts Charming Prince and Alice casts Time Stop, Alice controls 1 Merfolk of the Pearl Trident by Bob's end step
    Given Alice controls 2 "Plains", 6 "Island", "Merfolk of the Pearl Trident"
    And Alice has "Charming Prince", "Time Stop" in hand
    When Alice casts "Charming Prince"
    And the stack resolves
    And Alice answers "mode" with 3
    And Alice casts "Time Stop"
    And the game advances to Bob's end step
    And the stack resolves
    Then Alice controls 1 "Merfolk of the Pearl Trident"

  @answered @model-labelled @proves:charming-prince
  Scenario: After Alice casts Charming Prince, Charming Prince triggered 2 times by Bob's end step
    Given Alice controls 2 "Plains", "Ancient Brontodon"
    And Alice has "Charming Prince" in hand
    When Alice casts "Charming Prince"
    And the stack resolves
    And Alice answers "mode" with 3
    And the game advances to Bob's end step
    Then "Charming Prince" triggered 2 times

  @answered @model-labelled @proves:charming-prince
  Scenario: After Alice casts Charming Prince, Alice has priority
    Given Alice controls 2 "Plains"
    And Alice has "Charming Prince" in hand
    And Alice has "Craw Wurm" on top of her library
    When Alice casts "Charming Prince"
    And the stack resolves
    And Alice answers "mode" with 1
    And Alice answers "scry" with "Craw Wurm"
    Then Alice has priority
