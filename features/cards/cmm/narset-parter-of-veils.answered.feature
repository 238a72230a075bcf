Feature: Narset, Parter of Veils

  @answered @model-labelled @proves:narset-parter-of-veils
  Scenario: After Alice activates Narset, Parter of Veils, Alice did not look at Bob's Hill Giant
    Given Alice controls "Narset, Parter of Veils"
    And Alice has 3 "Savannah Lions", "Obsianus Golem", "Lava Spike", "Hill Giant" on top of her library
    And Bob has "Savannah Lions", "Hill Giant" on top of his library
    Then Alice can activate "Narset, Parter of Veils"
    When the game advances to Alice's precombat main phase
    Then Bob has 1 "Savannah Lions" in hand
    When Alice activates "Narset, Parter of Veils"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has "Hill Giant" on top of her library
    And "Narset, Parter of Veils" has 3 loyalty counters
    And Alice looked at "Lava Spike"
    And Alice has 1 "Lava Spike" in hand
    And "Lava Spike" was revealed
    And Alice has no "Obsianus Golem" in exile
    And Bob did not look at Alice's "Savannah Lions"
    And Alice did not look at Alice's "Hill Giant"
    And Alice did not look at Bob's "Hill Giant"

  @answered @model-labelled @proves:narset-parter-of-veils
  Scenario: After Alice activates Narset, Parter of Veils, Alice has Filler on top of her library
    Given Alice controls "Narset, Parter of Veils", "Island"
    And Alice has "Reach Through Mists" in hand
    And Alice has "Savannah Lions", "Circle of Protection: Red", "Bonesplitter" on top of her library
    When the game advances to Alice's precombat main phase
    And Alice casts "Reach Through Mists"
    And the stack resolves
    Then Alice has 1 "Circle of Protection: Red" in hand
    When Alice activates "Narset, Parter of Veils"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has "Filler" on top of her library

  @answered @model-labelled @proves:narset-parter-of-veils
  Scenario: After Alice activates Narset, Parter of Veils, Alice cannot answer choose with Ancient Brontodon in library
    Given the players are Alice, Bob and Carol
    And Alice controls "Narset, Parter of Veils"
    And Alice has "Ancient Brontodon", "Fountain of Youth" on top of her library
    When Alice activates "Narset, Parter of Veils"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with "Ancient Brontodon" in library

  @answered @model-labelled @proves:narset-parter-of-veils
  Scenario: After Carol casts Reach Through Mists, Bob has 1 cards in hand
    Given the players are Alice, Bob and Carol
    And Alice controls "Narset, Parter of Veils"
    And Bob controls "Island"
    And Bob has "Reach Through Mists" in hand
    And Carol controls "Island"
    And Carol has "Reach Through Mists" in hand
    When Bob casts "Reach Through Mists"
    And Carol casts "Reach Through Mists"
    And the stack resolves
    Then Bob has 1 cards in hand

  @answered @model-labelled @proves:narset-parter-of-veils
  Scenario: After Carol casts Reach Through Mists, Carol has 1 cards in hand
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice controls "Narset, Parter of Veils"
    And Carol controls 2 "Island"
    And Carol has 2 "Reach Through Mists" in hand
    When Carol casts "Reach Through Mists"
    And Carol casts "Reach Through Mists"
    And the stack resolves
    Then Carol has 1 cards in hand

  @answered @model-labelled @proves:narset-parter-of-veils
  Scenario: After Alice activates Narset, Parter of Veils, Alice has priority
    Given Alice controls "Narset, Parter of Veils"
    And Alice has "Gray Ogre", "Snow-Covered Forest", 2 "Hill Giant" on top of her library
    When Alice activates "Narset, Parter of Veils"
    And the stack resolves
    Then Alice has priority

  @answered @model-labelled @proves:narset-parter-of-veils
  Scenario: After Alice activates Narset, Parter of Veils, Alice has priority (2)
    Given Alice controls "Narset, Parter of Veils"
    And Alice has "Sacred Nectar" on top of her library
    When Alice activates "Narset, Parter of Veils"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with "Sacred Nectar"
    Then Alice has priority
