Feature: Pyromancer's Goggles

  @answered @model-labelled @proves:pyromancers-goggles
  Scenario: After Alice taps Pyromancer's Goggles for {R} and Alice casts Lava Spike, Alice is asked may
    Given Alice controls "Pyromancer's Goggles"
    And Alice has "Lava Spike" in hand
    Then Alice can tap "Pyromancer's Goggles" for {R}
    When Alice taps "Pyromancer's Goggles" for {R}
    Then Bob has no mana in his mana pool
    And "Pyromancer's Goggles" is tapped
    And Alice has {R} in her mana pool
    When Alice casts "Lava Spike" targeting Bob
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:pyromancers-goggles
  Scenario: After Alice casts Pyromancer's Goggles and Alice casts Divination, Alice has 2 cards in hand
    Given Alice controls 5 "Forest", 2 "Island"
    And Alice has "Pyromancer's Goggles", "Divination" in hand
    When Alice casts "Pyromancer's Goggles"
    And the stack resolves
    And Alice casts "Divination"
    And the stack resolves
    Then Alice has 2 cards in hand

  @answered @model-labelled @proves:pyromancers-goggles
  Scenario: After Alice casts Hill Giant, Alice controls 1 Hill Giant
    Given Alice controls "Pyromancer's Goggles", 3 "Mountain"
    And Alice has "Hill Giant" in hand
    When Alice casts "Hill Giant"
    And the stack resolves
    Then Alice controls 1 "Hill Giant"

  @answered @model-labelled @proves:pyromancers-goggles
  Scenario: After Alice casts Tarfire targeting Hill Giant, Alice is asked may
    Given Alice controls "Pyromancer's Goggles"
    And Alice has "Tarfire" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Tarfire" targeting "Hill Giant"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:pyromancers-goggles
  Scenario: After Alice casts Pyromancer's Goggles and Alice casts Angel's Mercy, Alice has 27 life
    Given Alice controls 6 "Forest", 2 "Plains"
    And Alice has "Pyromancer's Goggles", "Angel's Mercy" in hand
    When Alice casts "Pyromancer's Goggles"
    And the stack resolves
    And Alice casts "Angel's Mercy"
    And the stack resolves
    Then Alice has 27 life
