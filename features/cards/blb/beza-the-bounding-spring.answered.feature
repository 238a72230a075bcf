Feature: Beza, the Bounding Spring

  @answered @model-labelled @proves:beza-the-bounding-spring
  Scenario: After Alice casts Beza, the Bounding Spring, Bob has 2 cards in hand
    Given Alice controls 4 "Plains"
    And Alice has "Beza, the Bounding Spring", "Hill Giant" in hand
    And Bob controls 2 "Plains", "Wastes", "Ancient Brontodon", "Isamaru, Hound of Konda"
    And Bob has "Craw Wurm", "Grizzly Bears" in hand
    When Alice casts "Beza, the Bounding Spring"
    And the stack resolves
    Then Alice controls 2 "Fish Token"
    And Alice has 2 cards in hand
    And Alice controls no "Treasure Token"
    And Alice has 20 life
    And Alice's "Fish Token" is 1/1
    And Alice's "Fish Token" is blue
    And Bob controls no "Fish Token"
    And Bob has 2 cards in hand

  @answered @model-labelled @proves:beza-the-bounding-spring
  Scenario: After Alice casts Beza, the Bounding Spring, Bob has 20 life
    Given Alice controls 4 "Plains", "Giant Spider", 2 "Savannah Lions", "Scathe Zombies", "Obsianus Golem", "Pearled Unicorn", "Ancient Brontodon"
    And Alice has "Beza, the Bounding Spring" in hand
    And Bob controls "Goblin Token of Dragon Fodder", "Swamp", 2 "Savannah Lions", "Enormous Baloth", "Hill Giant", "Memnite", "Grizzly Bears", "Servo Token of Servo Exhibition"
    And Alice has 1 life
    When Alice casts "Beza, the Bounding Spring"
    And the stack resolves
    Then Alice has 5 life
    And Alice controls no "Fish Token"
    And Alice has 0 cards in hand
    And Bob has 20 life

  @answered @model-labelled @proves:beza-the-bounding-spring
  Scenario: After Alice casts Beza, the Bounding Spring, Alice has 7 life
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Plains"
    And Alice has "Beza, the Bounding Spring", "Sacred Nectar", "Ancient Brontodon" in hand
    And Bob controls "Tundra", "Island", 2 "Grizzly Bears"
    And Bob has "Greed" in hand
    And Carol controls "Darksteel Citadel", "Forest", "Mountain"
    And Carol has "Scathe Zombies", "Hill Giant" in hand
    And Alice has 3 life
    When Alice casts "Beza, the Bounding Spring"
    And the stack resolves
    Then Alice has 2 cards in hand
    And Alice controls 2 tokens
    And Alice has 7 life

  @answered @model-labelled @proves:beza-the-bounding-spring
  Scenario: After Alice casts Beza, the Bounding Spring, Bob controls no Treasure Token
    Given Alice controls 4 "Plains"
    And Alice has "Beza, the Bounding Spring" in hand
    And Bob controls "Swamp", "Taiga", 2 "Island", "Darksteel Citadel"
    When Alice casts "Beza, the Bounding Spring"
    And the stack resolves
    Then Alice controls 1 "Treasure Token"
    And Bob controls no "Treasure Token"

  @answered @model-labelled @proves:beza-the-bounding-spring
  Scenario: After Alice casts Beza, the Bounding Spring, Alice has 1 cards in hand
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Plains", "Dryad Arbor", 4 "Forest", "Island", "Swamp", "Hill Giant", "Mountain"
    And Alice has "Beza, the Bounding Spring" in hand
    And Bob controls "Servo Token of Servo Exhibition", "Ancient Brontodon", "Merfolk of the Pearl Trident"
    And Carol controls "Island", "Forest", "Darksteel Citadel", "Merfolk of the Pearl Trident", "Taiga", 7 "Plains", "Swamp"
    And Carol has "Savannah Lions" in hand
    When Alice casts "Beza, the Bounding Spring"
    And the top of the stack resolves
    And the top of the stack resolves
    Then Alice controls no tokens
    And Alice has 20 life
    And Alice has 1 cards in hand

  @answered @model-labelled @proves:beza-the-bounding-spring
  Scenario: After Alice casts Beza, the Bounding Spring, Alice controls 1 Treasure Token
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Plains"
    And Alice has "Beza, the Bounding Spring" in hand
    And Bob controls "Dryad Arbor", "Taiga", "Forest", 2 "Island"
    When Alice casts "Beza, the Bounding Spring"
    And the stack resolves
    Then Alice controls 1 "Treasure Token"
