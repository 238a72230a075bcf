Feature: Ohran Frostfang

  @answered @model-labelled @proves:ohran-frostfang
  Scenario: After Bob attacks with Craw Wurm, Alice has 1 cards in hand
    Given Alice controls "Ohran Frostfang", "Grizzly Bears"
    And Bob controls "Craw Wurm"
    Then "Ohran Frostfang" does not have deathtouch
    When Alice attacks with "Grizzly Bears"
    Then "Grizzly Bears" has deathtouch
    When the game advances to Bob's beginning of combat
    Then Alice has 1 cards in hand
    And Bob has 1 cards in hand
    When Bob attacks with "Craw Wurm"
    Then "Craw Wurm" does not have deathtouch
    When combat ends
    Then Alice has 1 cards in hand

  @answered @model-labelled @proves:ohran-frostfang
  Scenario: After Alice attacks with Scathe Zombies, Savannah Lions, Ohran Frostfang and Bob blocks Scathe Zombies with Scryb Sprites, Alice has 2 cards in hand
    Given Alice controls "Ohran Frostfang", "Scathe Zombies", "Savannah Lions"
    And Bob controls "Scryb Sprites"
    When Alice attacks with "Scathe Zombies", "Savannah Lions", "Ohran Frostfang"
    And Bob blocks "Scathe Zombies" with "Scryb Sprites"
    And combat ends
    Then Alice has 2 cards in hand

  @answered @model-labelled @proves:ohran-frostfang
  Scenario: After Alice casts Soul's Fire targeting Scathe Zombies then Alice, Alice has 0 cards in hand
    Given Alice controls "Ohran Frostfang", "Scathe Zombies", 3 "Mountain"
    And Alice has "Soul's Fire" in hand
    When Alice casts "Soul's Fire" targeting "Scathe Zombies" then Alice
    And the stack resolves
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:ohran-frostfang
  Scenario: After Alice attacks with Savannah Lions, Ohran Frostfang, Hill Giant and Alice casts Sivvi's Valor, Alice has 3 cards in hand
    Given Alice controls "Ohran Frostfang", "Savannah Lions", 3 "Plains", "Hill Giant"
    And Alice has "Sivvi's Valor" in hand
    And Bob controls "Giant Spider"
    When Alice attacks with "Savannah Lions", "Ohran Frostfang", "Hill Giant"
    And Bob blocks "Ohran Frostfang" with "Giant Spider"
    And Alice casts "Sivvi's Valor" targeting "Giant Spider"
    And combat ends
    Then Alice has 3 cards in hand
