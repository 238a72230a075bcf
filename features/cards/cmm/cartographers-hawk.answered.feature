Feature: Cartographer's Hawk

  @answered @model-labelled @proves:cartographers-hawk
  Scenario: After Alice attacks with Cartographer's Hawk, Pearled Unicorn, Hill Giant and Bob blocks Pearled Unicorn with Grizzly Bears, Memnite, Bob's library was not shuffled
    Given Alice controls "Cartographer's Hawk", "Pearled Unicorn", "Snow-Covered Forest", "Hill Giant"
    And Alice has "Plains", "Tundra" on top of her library
    And Bob controls "Memnite", "Island", "Darksteel Citadel", "Grizzly Bears"
    And Bob has "Plains" on top of his library
    Then "Cartographer's Hawk" has flying
    When Alice attacks with "Cartographer's Hawk", "Pearled Unicorn", "Hill Giant"
    And Bob blocks "Pearled Unicorn" with "Grizzly Bears", "Memnite"
    And combat ends
    And Alice answers "combat-damage" with 1 to "Grizzly Bears", 1 to "Memnite"
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "search"
    And Alice can answer "search" with Alice's "Plains" in library
    And Alice can answer "search" with nothing
    And Alice cannot answer "search" with Bob's "Plains" in library
    When Alice answers "search" with "Tundra"
    Then Alice controls 1 "Tundra"
    And Alice's library was shuffled
    And Alice has 1 "Cartographer's Hawk" in hand
    And "Tundra" is tapped
    And Bob's library was not shuffled

  @answered @model-labelled @proves:cartographers-hawk
  Scenario: After Alice attacks with Cartographer's Hawk, Alice's library was not shuffled
    Given Alice controls "Cartographer's Hawk"
    And Bob controls "Mountain"
    When Alice attacks with "Cartographer's Hawk"
    And combat ends
    Then Alice is asked "may"
    When Alice answers "may" with no
    Then Alice's library was not shuffled

  @answered @model-labelled @proves:cartographers-hawk
  Scenario: After Alice attacks with Cartographer's Hawk, Nyxborn Courser and Alice casts Sivvi's Valor, Cartographer's Hawk triggered 0 times
    Given Alice controls "Cartographer's Hawk", 2 "Mountain", "Nyxborn Courser", "Plains"
    And Alice has "Sivvi's Valor" in hand
    And Bob controls "Giant Spider"
    When Alice attacks with "Cartographer's Hawk", "Nyxborn Courser"
    And Bob blocks "Cartographer's Hawk" with "Giant Spider"
    And Alice casts "Sivvi's Valor" targeting "Giant Spider"
    And combat ends
    Then "Cartographer's Hawk" triggered 0 times

  @answered @model-labelled @proves:cartographers-hawk
  Scenario: After Alice attacks Bob with Cartographer's Hawk, Alice has priority
    Given the players are Alice, Bob and Carol
    And Alice controls "Cartographer's Hawk"
    And Alice has "Tundra" on top of her library
    And Bob controls "Wastes"
    When Alice attacks Bob with "Cartographer's Hawk"
    And combat ends
    And Alice answers "may" with yes
    And Alice answers "search" with "Tundra"
    Then Alice has priority

  @answered @model-labelled @proves:cartographers-hawk
  Scenario: After Alice attacks Bob with Cartographer's Hawk, Alice has priority (2)
    Given the players are Alice, Bob and Carol
    And Alice controls "Cartographer's Hawk", "Forest", "Wastes"
    And Bob controls 2 "Plains"
    And Carol controls "Forest"
    When Alice attacks Bob with "Cartographer's Hawk"
    And combat ends
    Then Alice has priority
