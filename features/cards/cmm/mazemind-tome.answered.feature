Feature: Mazemind Tome

  @answered @model-labelled @proves:mazemind-tome
  Scenario: After Alice activates ability 2 of Mazemind Tome, Alice has 1 Mazemind Tome in exile by Alice's precombat main phase
    Given Alice controls "Mazemind Tome", 2 "Forest"
    And "Mazemind Tome" has 6 page counters
    Then Alice can activate ability 2 of "Mazemind Tome"
    When Alice activates ability 2 of "Mazemind Tome"
    Then "Mazemind Tome" has 7 page counters
    And Alice cannot activate ability 1 of "Mazemind Tome"
    When the stack resolves
    Then Alice has 24 life
    And Alice has 1 cards in hand
    And Alice controls 2 tapped lands
    And Bob has 20 life
    And Bob has 0 cards in hand
    When the game advances to Alice's precombat main phase
    Then Alice has 1 "Mazemind Tome" in exile

  @answered @model-labelled @proves:mazemind-tome
  Scenario: After Alice activates ability 1 of Mazemind Tome, Alice has Filler on top of her library
    Given Alice controls "Mazemind Tome"
    And Alice has "Grizzly Bears" on top of her library
    When Alice activates ability 1 of "Mazemind Tome"
    And the stack resolves
    Then Alice is asked "scry"
    And Alice cannot answer "scry" with Alice's "Filler" in library
    When Alice answers "scry" with "Grizzly Bears"
    Then "Mazemind Tome" has 1 page counters
    And Alice has "Filler" on top of her library

  @answered @model-labelled @proves:mazemind-tome
  Scenario: After Alice activates ability 1 of Mazemind Tome, Alice is asked scry
    Given it is Bob's precombat main phase
    And Alice controls "Mazemind Tome"
    When Alice activates ability 1 of "Mazemind Tome"
    And the top of the stack resolves
    Then Alice is asked "scry"

  @answered @model-labelled @proves:mazemind-tome
  Scenario: After Bob casts Utter End targeting Mazemind Tome, Alice has 20 life
    Given Alice controls "Mazemind Tome"
    And Bob controls 3 "Plains", "Swamp"
    And Bob has "Utter End" in hand
    And "Mazemind Tome" has 4 page counters
    When Bob casts "Utter End" targeting "Mazemind Tome"
    And the stack resolves
    Then Alice has 20 life

  @answered @model-labelled @proves:mazemind-tome
  Scenario: After Alice activates ability 2 of Mazemind Tome, Alice has 24 life
    Given Alice controls "Mazemind Tome", 2 "Forest"
    And "Mazemind Tome" has 3 page counters
    And "Mazemind Tome" has 2 charge counters
    When Alice activates ability 2 of "Mazemind Tome"
    And the top of the stack resolves
    Then Alice has 24 life
    And Alice has priority
