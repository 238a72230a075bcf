Feature: Chandra, Legacy of Fire

  @answered @model-labelled @proves:chandra-legacy-of-fire
  Scenario: After Alice activates ability 2 of Chandra, Legacy of Fire and Alice activates ability 1 of Chandra, Legacy of Fire, Bob has no mana in his mana pool
    Given Alice controls "Chandra, Legacy of Fire", "Jace Beleren", "Craw Wurm"
    And Bob controls "Jace Beleren"
    Then Alice can activate ability 1 of "Chandra, Legacy of Fire"
    When Alice activates ability 2 of "Chandra, Legacy of Fire"
    Then Alice cannot activate ability 2 of "Chandra, Legacy of Fire"
    When the stack resolves
    Then Alice is asked "choose"
    And Alice can answer "choose" with "Chandra, Legacy of Fire", Alice's "Jace Beleren"
    And Alice cannot answer "choose" with Bob's "Jace Beleren"
    When Alice answers "choose" with "Chandra, Legacy of Fire", Alice's "Jace Beleren"
    Then Bob has 0 cards in exile
    When the game advances to Alice's end step
    And the stack resolves
    Then Bob has 18 life
    And Alice has 20 life
    When the game advances to Alice's precombat main phase
    Then Alice has 2 cards in exile
    And Bob has 18 life
    When Alice activates ability 1 of "Chandra, Legacy of Fire"
    And the stack resolves
    Then Alice has {R}{R} in her mana pool
    And "Chandra, Legacy of Fire" has 3 loyalty counters
    And Bob has no mana in his mana pool

  @answered @model-labelled @proves:chandra-legacy-of-fire
  Scenario: After Alice activates ability 2 of Chandra, Legacy of Fire, Alice can cast Grizzly Bears in exile
    Given Alice controls "Chandra, Legacy of Fire", "Craw Wurm", "Treasure Token of Strike It Rich", "Plains"
    And Alice has "Grizzly Bears" on top of her library
    And "Craw Wurm" has 4 loyalty counters
    And "Treasure Token" has 1 loyalty counter
    When Alice activates ability 2 of "Chandra, Legacy of Fire"
    And the stack resolves
    Then Alice can answer "choose" with "Treasure Token"
    When Alice answers "choose" with "Chandra, Legacy of Fire", "Craw Wurm", "Treasure Token"
    Then Alice can cast "Grizzly Bears" in exile

  @answered @model-labelled @proves:chandra-legacy-of-fire
  Scenario: Bob has 19 life by Alice's end step
    Given the players are Alice, Bob and Carol
    And Alice controls "Chandra, Legacy of Fire"
    When the game advances to Alice's end step
    And the stack resolves
    Then Carol has 19 life
    And Bob has 19 life

  @answered @model-labelled @proves:chandra-legacy-of-fire
  Scenario: After Alice activates ability 2 of Chandra, Legacy of Fire, Alice cannot cast Hill Giant in exile by Alice's precombat main phase
    Given Alice controls "Chandra, Legacy of Fire", "Savannah Lions", "Plains", 2 "Mountain", "Forest"
    And Alice has "Hill Giant" on top of her library
    And "Savannah Lions" has 1 loyalty counter
    When Alice activates ability 2 of "Chandra, Legacy of Fire"
    And the stack resolves
    And Alice answers "choose" with "Chandra, Legacy of Fire", "Savannah Lions"
    And the game advances to Alice's precombat main phase
    Then Alice cannot cast "Hill Giant" in exile

  @answered @model-labelled @proves:chandra-legacy-of-fire
  Scenario: After Alice casts Chandra, Legacy of Fire and Alice activates ability 2 of Chandra, Legacy of Fire, Ashcoat Bear has 2 charge counters
    Given Alice controls 5 "Mountain", "Ashcoat Bear", "Obsianus Golem"
    And Alice has "Chandra, Legacy of Fire" in hand
    And "Ashcoat Bear" has 1 loyalty counter
    And "Ashcoat Bear" has 2 charge counters
    And "Obsianus Golem" has 1 loyalty counter
    When Alice casts "Chandra, Legacy of Fire"
    And the stack resolves
    And Alice activates ability 2 of "Chandra, Legacy of Fire"
    And the stack resolves
    And Alice answers "choose" with "Ashcoat Bear", "Obsianus Golem", "Chandra, Legacy of Fire"
    Then "Ashcoat Bear" has 2 charge counters

  @answered @model-labelled @proves:chandra-legacy-of-fire
  Scenario: After Alice activates ability 2 of Chandra, Legacy of Fire and Alice casts Shock in exile, Bob cannot cast Ashcoat Bear in exile
    Given Alice controls "Chandra, Legacy of Fire", "Mountain", "Jace Beleren"
    And Alice has "Ashcoat Bear", "Shock" on top of her library
    And Bob controls "Plains", "Forest", "Jace Beleren"
    When Alice activates ability 2 of "Chandra, Legacy of Fire"
    And the stack resolves
    And Alice answers "choose" with "Chandra, Legacy of Fire", Alice's "Jace Beleren"
    And Alice casts "Shock" in exile targeting Bob's "Jace Beleren"
    Then Bob cannot cast "Ashcoat Bear" in exile

  @answered @model-labelled @proves:chandra-legacy-of-fire
  Scenario: After Alice activates ability 2 of Chandra, Legacy of Fire, Alice has priority
    Given Alice controls "Chandra, Legacy of Fire"
    When Alice activates ability 2 of "Chandra, Legacy of Fire"
    And the stack resolves
    And Alice answers "choose" with nothing
    Then Alice has priority
