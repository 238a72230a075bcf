Feature: Melek, Izzet Paragon

  @answered @model-labelled @proves:melek-izzet-paragon
  Scenario: After Alice casts Lava Spike in library targeting Bob, Alice is asked may
    Given Alice controls "Melek, Izzet Paragon", "Mountain"
    And Alice has "Lava Spike", "Reach Through Mists" on top of her library
    And Bob has "Reach Through Mists" on top of his library
    Then Alice cannot see Bob's "Reach Through Mists" in library
    And Bob can see "Lava Spike" in library
    And Alice cannot see Alice's "Reach Through Mists" in library
    And Alice can cast "Lava Spike" in library
    When Alice casts "Lava Spike" in library targeting Bob
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:melek-izzet-paragon
  Scenario: After Alice casts Divination, Alice has 2 cards in hand
    Given Alice controls "Melek, Izzet Paragon", 3 "Island"
    And Alice has "Divination" in hand
    And Alice has "Savannah Lions" on top of her library
    Then Alice can see "Savannah Lions" in library
    When Alice casts "Divination"
    And the stack resolves
    Then Alice has 2 cards in hand

  @answered @model-labelled @proves:melek-izzet-paragon
  Scenario: After Alice casts Giant Growth in library targeting Melek, Izzet Paragon, Alice is asked may
    Given Alice controls "Melek, Izzet Paragon", "Forest"
    And Alice has "Giant Growth" on top of her library
    Then Alice can cast "Giant Growth" in library targeting "Melek, Izzet Paragon"
    When Alice casts "Giant Growth" in library targeting "Melek, Izzet Paragon"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:melek-izzet-paragon
  Scenario: After Alice casts Reach Through Mists, Alice has 1 cards in hand
    Given Alice controls "Melek, Izzet Paragon", "Island"
    And Alice has "Reach Through Mists" in hand
    When Alice casts "Reach Through Mists"
    And the stack resolves
    Then Alice has 1 cards in hand

  @answered @model-labelled @proves:melek-izzet-paragon
  Scenario: Alice cannot cast Garruk Wildspeaker in library
    Given Alice controls "Melek, Izzet Paragon", "Plains", "Mountain", 2 "Forest"
    And Alice has "Garruk Wildspeaker" on top of her library
    Then Alice cannot cast "Garruk Wildspeaker" in library

  @answered @model-labelled @proves:melek-izzet-paragon
  Scenario: After Alice casts Melek, Izzet Paragon and Alice casts Lava Axe in library, Bob cannot cast Alice's Shock in library
    Given Alice controls 5 "Island", 3 "Mountain", "Plains", 2 "Forest"
    And Alice has "Melek, Izzet Paragon" in hand
    And Alice has "Lava Axe", "Shock" on top of her library
    And Bob controls "Mountain"
    When Alice casts "Melek, Izzet Paragon"
    And the stack resolves
    And Alice casts "Lava Axe" in library targeting Alice
    Then Bob cannot cast Alice's "Shock" in library
