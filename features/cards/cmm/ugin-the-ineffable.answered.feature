Feature: Ugin, the Ineffable

  @answered @model-labelled @proves:ugin-the-ineffable
  Scenario: After Alice activates ability 1 of Ugin, the Ineffable and Bob casts Boomerang, Bob has 1 cards in hand
    Given Alice controls "Ugin, the Ineffable", 2 "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    And Alice has "Savannah Lions" on top of her library
    And Bob controls 2 "Island"
    And Bob has "Boomerang" in hand
    Then Alice can activate ability 1 of "Ugin, the Ineffable"
    And Alice cannot activate ability 2 of "Ugin, the Ineffable"
    When Alice activates ability 1 of "Ugin, the Ineffable"
    And the stack resolves
    Then Alice controls 1 "Spirit Token"
    And Alice's "Spirit Token" is 2/2
    And "Ugin, the Ineffable" has 5 loyalty counters
    And Bob cannot see "Savannah Lions" in exile
    And Alice can see "Savannah Lions" in exile
    And Bob controls no "Spirit Token"
    And Bob did not look at "Savannah Lions"
    When Alice casts "Vindicate" targeting "Ugin, the Ineffable"
    Then Alice looked at "Savannah Lions"
    And Alice has 1 "Savannah Lions" in exile
    When the stack resolves
    Then Alice controls 3 tapped lands
    When the game advances to Alice's precombat main phase
    And Bob casts "Boomerang" targeting Alice's "Spirit Token"
    And the stack resolves
    Then Alice has 2 cards in hand
    And Bob has 1 cards in hand

  @answered @model-labelled @proves:ugin-the-ineffable
  Scenario: After Alice activates ability 1 of Ugin, the Ineffable and Alice activates ability 2 of Ugin, the Ineffable, Alice has 1 Merfolk of the Pearl Trident in graveyard
    Given Alice controls "Ugin, the Ineffable", "Merfolk of the Pearl Trident"
    Then Alice can activate ability 1 of "Ugin, the Ineffable"
    When Alice activates ability 1 of "Ugin, the Ineffable"
    And the game advances to Alice's precombat main phase
    Then Alice has 1 cards in exile
    When Alice activates ability 2 of "Ugin, the Ineffable" targeting "Merfolk of the Pearl Trident"
    And the stack resolves
    Then "Ugin, the Ineffable" has 2 loyalty counters
    And Alice has 1 "Merfolk of the Pearl Trident" in graveyard

  @answered @model-labelled @proves:ugin-the-ineffable
  Scenario: After Alice casts Obsianus Golem, Alice controls 4 tapped lands
    Given Alice controls "Ugin, the Ineffable", 6 "Forest"
    And Alice has "Obsianus Golem" in hand
    When Alice casts "Obsianus Golem"
    And the stack resolves
    Then Alice controls 4 tapped lands

  @answered @model-labelled @proves:ugin-the-ineffable
  Scenario: After Alice casts Fountain of Youth, Alice cannot activate Fountain of Youth because of cost
    Given Alice controls "Ugin, the Ineffable"
    And Alice has "Fountain of Youth" in hand
    When Alice casts "Fountain of Youth"
    And the stack resolves
    Then Alice cannot activate "Fountain of Youth" because of cost

  @answered @model-labelled @proves:ugin-the-ineffable
  Scenario: After Bob casts Obsianus Golem, Bob controls 6 tapped lands
    Given it is Bob's precombat main phase
    And Alice controls "Ugin, the Ineffable"
    And Bob controls 6 "Forest"
    And Bob has "Obsianus Golem" in hand
    When Bob casts "Obsianus Golem"
    And the stack resolves
    Then Bob controls 6 tapped lands
