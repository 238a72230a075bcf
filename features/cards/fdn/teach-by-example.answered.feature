Feature: Teach by Example

  @answered @model-labelled @proves:teach-by-example
  Scenario: After Alice casts Teach by Example and Alice casts Sacred Nectar, Alice has 24 life
    Given Alice controls "Island", "Mountain", 3 "Swamp", "Merfolk of the Pearl Trident", 2 "Plains"
    And Alice has "Teach by Example", "Murder", "Sacred Nectar" in hand
    When Alice casts "Teach by Example"
    And the stack resolves
    And Alice casts "Murder" targeting "Merfolk of the Pearl Trident"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    And Alice casts "Sacred Nectar"
    And the stack resolves
    Then Alice has 24 life

  @answered @model-labelled @proves:teach-by-example
  Scenario: After Alice casts Teach by Example and Alice casts Sacred Nectar, Alice has 28 life
    Given Alice controls 2 "Mountain", 2 "Plains"
    And Alice has "Teach by Example", "Sacred Nectar" in hand
    When Alice casts "Teach by Example"
    And the stack resolves
    And Alice casts "Sacred Nectar"
    And the stack resolves
    Then Alice has 28 life

  @answered @model-labelled @proves:teach-by-example
  Scenario: After Alice casts Teach by Example and Alice casts Hill Giant, Alice controls 1 Hill Giant
    Given Alice controls 2 "Island", 4 "Mountain"
    And Alice has "Teach by Example", "Hill Giant" in hand
    When Alice casts "Teach by Example"
    And the stack resolves
    And Alice casts "Hill Giant"
    And the stack resolves
    Then Alice controls 1 "Hill Giant"

  @answered @model-labelled @proves:teach-by-example
  Scenario: After Alice casts Teach by Example and Alice casts Reach Through Mists, Alice has 2 cards in hand
    Given Alice controls 2 "Island"
    And Alice has "Teach by Example", "Reach Through Mists" in hand
    And Bob controls "Island"
    And Bob has "Reach Through Mists" in hand
    When Alice casts "Teach by Example"
    And the stack resolves
    And Bob casts "Reach Through Mists"
    And the game advances to Alice's precombat main phase
    And Alice casts "Reach Through Mists"
    And the stack resolves
    Then Alice has 2 cards in hand
