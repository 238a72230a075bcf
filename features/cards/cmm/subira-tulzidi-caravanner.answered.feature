Feature: Subira, Tulzidi Caravanner

  @answered @model-labelled @proves:subira-tulzidi-caravanner
  Scenario: After Alice activates ability 2 of Subira, Tulzidi Caravanner and Alice attacks with Gray Ogre, Memnite, Drake Token, Bob has 0 cards in hand
    Given Alice controls "Subira, Tulzidi Caravanner", 3 "Mountain", "Gray Ogre", "Memnite", "Drake Token of Talrand's Invocation"
    And Alice has "Enormous Baloth" in hand
    And Bob controls "Savannah Lions"
    Then Alice can activate ability 2 of "Subira, Tulzidi Caravanner"
    And "Subira, Tulzidi Caravanner" has haste
    When Alice activates ability 2 of "Subira, Tulzidi Caravanner"
    Then Alice can activate ability 1 of "Subira, Tulzidi Caravanner" targeting "Savannah Lions"
    And Alice cannot activate ability 1 of "Subira, Tulzidi Caravanner" targeting "Subira, Tulzidi Caravanner"
    And Alice cannot activate ability 1 of "Subira, Tulzidi Caravanner" targeting Alice's tapped "Mountain"
    And Alice has 1 "Enormous Baloth" in graveyard
    When Alice activates ability 1 of "Subira, Tulzidi Caravanner" targeting "Savannah Lions"
    Then Alice cannot activate ability 1 of "Subira, Tulzidi Caravanner" because of cost
    When Alice attacks with "Gray Ogre", "Memnite", "Drake Token"
    And combat ends
    Then Alice has 3 cards in hand
    And "Subira, Tulzidi Caravanner" is tapped
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:subira-tulzidi-caravanner
  Scenario: After Alice activates ability 2 of Subira, Tulzidi Caravanner and Alice attacks with Watchwolf, Alice has 0 cards in hand
    Given Alice controls "Subira, Tulzidi Caravanner", 2 "Mountain", "Watchwolf"
    When Alice activates ability 2 of "Subira, Tulzidi Caravanner"
    And Alice attacks with "Watchwolf"
    And combat ends
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:subira-tulzidi-caravanner
  Scenario: After Alice casts Subira, Tulzidi Caravanner and Bob blocks Savannah Lions with Giant Spider, Pearled Unicorn, Grizzly Bears, Alice has 0 cards in hand
    Given Alice controls 5 "Mountain", "Savannah Lions"
    And Alice has "Subira, Tulzidi Caravanner" in hand
    And Bob controls "Pearled Unicorn", "Giant Spider", "Grizzly Bears"
    When Alice casts "Subira, Tulzidi Caravanner"
    And the stack resolves
    And Alice activates ability 2 of "Subira, Tulzidi Caravanner"
    And Alice attacks with "Savannah Lions"
    And Bob blocks "Savannah Lions" with "Giant Spider", "Pearled Unicorn", "Grizzly Bears"
    And combat ends
    And Alice answers "combat-damage" with 2 to "Giant Spider"
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:subira-tulzidi-caravanner
  Scenario: After Alice activates ability 2 of Subira, Tulzidi Caravanner and Bob attacks with Giant Spider, Alice has 0 cards in hand
    Given it is Bob's precombat main phase
    And Alice controls "Subira, Tulzidi Caravanner", 2 "Mountain"
    And Bob controls "Giant Spider"
    When Alice activates ability 2 of "Subira, Tulzidi Caravanner"
    And Bob attacks with "Giant Spider"
    And combat ends
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:subira-tulzidi-caravanner
  Scenario: After Alice activates ability 2 of Subira, Tulzidi Caravanner and Alice activates Prodigal Sorcerer, Alice has 0 cards in hand
    Given Alice controls "Subira, Tulzidi Caravanner", 2 "Mountain", "Prodigal Sorcerer"
    When Alice activates ability 2 of "Subira, Tulzidi Caravanner"
    And the stack resolves
    And Alice activates "Prodigal Sorcerer" targeting Bob
    And the stack resolves
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:subira-tulzidi-caravanner
  Scenario: After Alice activates ability 1 of Subira, Tulzidi Caravanner and Alice attacks with Hill Giant, Memnite, Subira, Tulzidi Caravanner, Bob can block Memnite with Hill Giant
    Given Alice controls "Subira, Tulzidi Caravanner", "Mountain", "Memnite", "Wall of Stone", "Hill Giant"
    And Bob controls "Hill Giant"
    Then Alice cannot activate ability 1 of "Subira, Tulzidi Caravanner" targeting Alice's "Hill Giant"
    And Alice can activate ability 1 of "Subira, Tulzidi Caravanner" targeting "Wall of Stone"
    And Alice cannot activate ability 2 of "Subira, Tulzidi Caravanner" because of cost
    When Alice activates ability 1 of "Subira, Tulzidi Caravanner" targeting "Memnite"
    And the game advances to Alice's upkeep
    And Alice attacks with "Hill Giant", "Memnite", "Subira, Tulzidi Caravanner"
    Then Bob can block "Memnite" with "Hill Giant"

  @answered @model-labelled @proves:subira-tulzidi-caravanner
  Scenario: After Alice activates ability 2 of Subira, Tulzidi Caravanner and Alice attacks with Giant Spider, Alice has 3 cards in hand
    Given Alice controls "Subira, Tulzidi Caravanner", 2 "Mountain", "Giant Spider", "Memnite"
    When Alice activates ability 2 of "Subira, Tulzidi Caravanner"
    And Alice attacks with "Giant Spider", "Memnite"
    And the game advances to Alice's beginning of combat
    And Alice attacks with "Giant Spider"
    And combat ends
    Then Alice has 3 cards in hand

  @answered @model-labelled @proves:subira-tulzidi-caravanner
  Scenario: After Alice activates ability 1 of Subira, Tulzidi Caravanner and Alice attacks with Grizzly Bears, Bob cannot block Alice's Grizzly Bears with Grizzly Bears
    Given Alice controls "Subira, Tulzidi Caravanner", "Mountain", "Grizzly Bears"
    And Bob controls "Grizzly Bears"
    When Alice activates ability 1 of "Subira, Tulzidi Caravanner" targeting Alice's "Grizzly Bears"
    And Alice attacks with "Grizzly Bears"
    Then Bob cannot block Alice's "Grizzly Bears" with "Grizzly Bears"
