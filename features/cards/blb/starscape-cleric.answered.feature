Feature: Starscape Cleric

  @answered @model-labelled @proves:starscape-cleric
  Scenario: Starscape Cleric has flying
    Given Alice controls "Starscape Cleric"
    Then "Starscape Cleric" has offspring
    And "Starscape Cleric" has flying

  @answered @model-labelled @proves:starscape-cleric
  Scenario: After Bob casts Sacred Nectar, Bob has 24 life
    Given it is Bob's precombat main phase
    And Alice controls "Starscape Cleric"
    And Bob controls 2 "Plains"
    And Bob has "Sacred Nectar" in hand
    When Bob casts "Sacred Nectar"
    And the stack resolves
    Then Bob has 24 life

  @answered @model-labelled @proves:starscape-cleric
  Scenario: After Alice casts Angel's Mercy, Alice has 27 life
    Given Alice controls "Starscape Cleric", 4 "Plains"
    And Alice has "Angel's Mercy" in hand
    When Alice casts "Angel's Mercy"
    And the stack resolves
    Then Bob has 19 life
    And Alice has 27 life

  @answered @model-labelled @proves:starscape-cleric
  Scenario: After Alice casts Lightning Helix targeting Alice, Bob has 19 life
    Given the players are Alice, Bob and Carol
    And Alice controls "Starscape Cleric", "Plains", "Mountain"
    And Alice has "Lightning Helix" in hand
    When Alice casts "Lightning Helix" targeting Alice
    And the stack resolves
    Then Carol has 19 life
    And Bob has 19 life

  @answered @model-labelled @proves:starscape-cleric
  Scenario: After Alice casts Starscape Cleric using offspring, Alice controls 5 tapped lands
    Given Alice controls 5 "Swamp"
    And Alice has "Starscape Cleric" in hand
    Then Alice can cast "Starscape Cleric" using offspring
    When Alice casts "Starscape Cleric" using offspring
    And the stack resolves
    Then Alice controls 5 tapped lands

  @answered @model-labelled @proves:starscape-cleric
  Scenario: After Bob attacks with Grizzly Bears, Alice cannot block Grizzly Bears with Starscape Cleric
    Given it is Bob's precombat main phase
    And Alice controls "Starscape Cleric", "Ancient Brontodon", "Obsianus Golem"
    And Bob controls "Grizzly Bears"
    When Bob attacks with "Grizzly Bears"
    Then Alice cannot block "Grizzly Bears" with "Starscape Cleric"
