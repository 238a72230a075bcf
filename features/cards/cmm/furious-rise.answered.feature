Feature: Furious Rise

  @answered @model-labelled @proves:furious-rise
  Scenario: After Alice casts Furious Rise, Alice cannot cast Savannah Lions in exile by Alice's precombat main phase
    Given Alice controls 2 "Mountain", "Ancient Brontodon", "Plains"
    And Alice has "Furious Rise" in hand
    And Alice has "Savannah Lions" on top of her library
    When Alice casts "Furious Rise"
    And the game advances to Alice's end step
    And the stack resolves
    Then Alice has 1 "Savannah Lions" in exile
    And Bob has 0 cards in exile
    When the game advances to Alice's end step
    And the game advances to Alice's precombat main phase
    Then Alice has 2 cards in exile
    And Alice cannot cast "Savannah Lions" in exile

  @answered @model-labelled @proves:furious-rise
  Scenario: After Alice casts Furious Rise, Alice can cast Hill Giant in exile by Alice's precombat main phase
    Given Alice controls 4 "Mountain", "Obsianus Golem"
    And Alice has "Furious Rise" in hand
    And Alice has "Hill Giant" on top of her library
    When Alice casts "Furious Rise"
    And the game advances to Alice's precombat main phase
    Then Alice has 1 "Hill Giant" in exile
    And Alice can cast "Hill Giant" in exile

  @answered @model-labelled @proves:furious-rise
  Scenario: After Alice casts Furious Rise and Bob casts Boomerang, Alice has 0 cards in exile
    Given Alice controls 3 "Mountain"
    And Alice has "Furious Rise" in hand
    And Bob controls "Craw Wurm", "Ancient Brontodon", 2 "Island"
    And Bob has "Boomerang" in hand
    When Alice casts "Furious Rise"
    And the game advances to Alice's end step
    And Bob casts "Boomerang" targeting "Craw Wurm"
    And the stack resolves
    Then Alice has 0 cards in exile

  @answered @model-labelled @proves:furious-rise
  Scenario: After Alice casts Furious Rise, Alice has 0 cards in exile by Bob's end step
    Given Alice controls 3 "Mountain", "Hill Giant"
    And Alice has "Furious Rise" in hand
    When Alice casts "Furious Rise"
    And the game advances to Bob's end step
    Then Alice has 0 cards in exile

  @answered @model-labelled @proves:furious-rise
  Scenario: After Alice casts Furious Rise, Bob cannot cast Shock in exile by Alice's end step
    Given Alice controls 3 "Mountain", "Obsianus Golem"
    And Alice has "Furious Rise" in hand
    And Alice has "Shock" on top of her library
    And Bob controls "Air Elemental", "Mountain", 2 "Island"
    And Bob has "Boomerang" in hand
    When Alice casts "Furious Rise"
    And the game advances to Alice's end step
    And the stack resolves
    Then Bob cannot cast "Shock" in exile

  @answered @model-labelled @proves:furious-rise
  Scenario: Alice has 0 cards in exile by Alice's precombat main phase
    Given Alice controls "Furious Rise", "Nyxborn Courser"
    When the game advances to Alice's precombat main phase
    Then Alice has 0 cards in exile

  @answered @model-labelled @proves:furious-rise
  Scenario: After Alice casts Furious Rise and Bob casts Boomerang, Alice has 0 cards in exile (2)
    Given Alice controls 3 "Mountain", "Enormous Baloth"
    And Alice has "Furious Rise" in hand
    And Bob controls 2 "Island"
    And Bob has "Boomerang" in hand
    When Alice casts "Furious Rise"
    And the game advances to Alice's end step
    And Bob casts "Boomerang" targeting "Enormous Baloth"
    And the top of the stack resolves
    And the top of the stack resolves
    Then Alice has 0 cards in exile

  @answered @model-labelled @proves:furious-rise
  Scenario: After Alice casts Furious Rise, Furious Rise triggered 0 times by Bob's beginning of combat
    Given Alice controls 3 "Mountain"
    And Alice has "Furious Rise" in hand
    When Alice casts "Furious Rise"
    And the game advances to Bob's beginning of combat
    Then "Furious Rise" triggered 0 times
