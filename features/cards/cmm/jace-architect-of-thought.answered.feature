Feature: Jace, Architect of Thought

  @answered @model-labelled @proves:jace-architect-of-thought
  Scenario: After Alice activates ability 3 of Jace, Architect of Thought and Alice activates ability 2 of Jace, Architect of Thought, Alice has 0 cards in exile
    Given Alice controls "Jace, Architect of Thought"
    And Alice has "Pearled Unicorn", 2 "Hill Giant" on top of her library
    And Bob controls "Merfolk of the Pearl Trident", "Grizzly Bears"
    And "Jace, Architect of Thought" has 15 loyalty
    Then Alice can activate ability 3 of "Jace, Architect of Thought"
    When Alice activates ability 3 of "Jace, Architect of Thought"
    And the stack resolves
    Then Alice is asked "search"
    And Alice can answer "search" with Alice's "Filler" in library
    When Alice answers "search" with "Hill Giant"
    Then Alice is asked "search"
    And Alice cannot answer "search" with Alice's "Filler" in library
    When Alice answers "search" with nothing
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Bob's library was shuffled
    When the game advances to Alice's precombat main phase
    And Alice activates ability 1 of "Jace, Architect of Thought"
    And the game advances to Bob's beginning of combat
    And Bob attacks "Jace, Architect of Thought" with "Merfolk of the Pearl Trident"
    And the stack resolves
    Then "Merfolk of the Pearl Trident" is 0/1
    When the game advances to Bob's upkeep
    Then "Merfolk of the Pearl Trident" is 1/1
    When Bob attacks with "Grizzly Bears"
    And the game advances to Alice's precombat main phase
    Then Alice has 18 life
    When Alice activates ability 2 of "Jace, Architect of Thought"
    And the stack resolves
    Then Bob is asked "choose"
    And Bob cannot answer "choose" with Bob's "Filler" in library
    When Bob answers "choose" with Alice's "Filler"
    Then Alice is asked "mode"
    When Alice answers "mode" with 2
    Then "Jace, Architect of Thought" has 6 loyalty counters
    And Alice has 5 cards in hand
    And Bob controls 1 "Merfolk of the Pearl Trident"
    And Alice has 0 cards in exile

  @answered @model-labelled @proves:jace-architect-of-thought
  Scenario: After Alice activates ability 2 of Jace, Architect of Thought, Bob's Grizzly Bears was not revealed
    Given the players are Alice, Bob and Carol
    And Alice controls "Jace, Architect of Thought"
    And Alice has "Grizzly Bears", "Scathe Zombies", "Savannah Lions", "Merfolk of the Pearl Trident" on top of her library
    And Bob has "Grizzly Bears" on top of his library
    When Alice activates ability 2 of "Jace, Architect of Thought"
    And the stack resolves
    Then Alice is asked "choose"
    When Alice answers "choose" with Bob
    Then Bob can answer "choose" with Alice's "Grizzly Bears" in library
    When Bob answers "choose" with Alice's "Grizzly Bears", "Scathe Zombies", "Savannah Lions"
    Then Alice is asked "mode"
    When Alice answers "mode" with 2
    Then Alice is asked "order-cards"
    When Alice answers "order-cards" with Alice's "Grizzly Bears", "Savannah Lions", "Scathe Zombies"
    Then "Savannah Lions" was revealed
    And Alice has "Merfolk of the Pearl Trident" on top of her library
    And "Merfolk of the Pearl Trident" was not revealed
    And Bob's "Grizzly Bears" was not revealed

  @answered @model-labelled @proves:jace-architect-of-thought
  Scenario: After Alice activates ability 3 of Jace, Architect of Thought, Alice has 1 Ornithopter in exile by Bob's upkeep
    Given the players are Alice, Bob and Carol
    And Alice controls "Jace, Architect of Thought"
    And Alice has "Ornithopter" on top of her library
    And Bob has "Scathe Zombies", 2 "Hill Giant" on top of his library
    And Carol has "Gray Ogre" on top of her library
    And "Jace, Architect of Thought" has 15 loyalty
    When Alice activates ability 3 of "Jace, Architect of Thought"
    And the stack resolves
    And Alice answers "search" with "Ornithopter"
    Then Alice can answer "search" with Bob's "Filler" in library
    When Alice answers "search" with "Hill Giant"
    Then Alice is asked "search"
    And Alice cannot answer "search" with Bob's "Filler" in library
    When Alice answers "search" with "Gray Ogre"
    And Alice answers "may" with yes
    And Alice answers "choose" with "Hill Giant" in exile
    Then Alice is asked "may"
    When Alice answers "may" with no
    And the game advances to Bob's upkeep
    Then Alice has 1 "Ornithopter" in exile

  @answered @model-labelled @proves:jace-architect-of-thought
  Scenario: After Alice casts Jace, Architect of Thought and Alice attacks Carol with Hill Giant, Carol has 17 life
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Island", "Hill Giant"
    And Alice has "Jace, Architect of Thought" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Jace, Architect of Thought"
    And the stack resolves
    And Alice activates ability 1 of "Jace, Architect of Thought"
    And the game advances to Bob's beginning of combat
    And Bob attacks Alice with "Grizzly Bears"
    And the game advances to Alice's precombat main phase
    Then Alice has 19 life
    When Alice activates ability 1 of "Jace, Architect of Thought"
    And Alice attacks Carol with "Hill Giant"
    And combat ends
    Then Carol has 17 life

  @answered @model-labelled @proves:jace-architect-of-thought
  Scenario: After Alice activates ability 1 of Jace, Architect of Thought and Bob attacks with Air Elemental, Alice has 20 life
    Given Alice controls "Jace, Architect of Thought"
    And Alice has "Scryb Sprites", "Sacred Nectar" on top of her library
    And Bob controls "Air Elemental"
    And Bob has "Grizzly Bears", "Air Elemental" on top of his library
    And "Jace, Architect of Thought" has 15 loyalty
    When Alice activates ability 1 of "Jace, Architect of Thought"
    And the game advances to Alice's precombat main phase
    And Alice activates ability 3 of "Jace, Architect of Thought"
    And the stack resolves
    And Alice answers "search" with "Sacred Nectar"
    And Alice answers "search" with Bob's "Air Elemental"
    And Alice answers "may" with yes
    And Alice answers "choose" with "Sacred Nectar" in exile
    And Alice answers "may" with yes
    And the game advances to Bob's beginning of combat
    And Bob attacks with "Air Elemental"
    And combat ends
    Then Alice has 20 life

  @answered @model-labelled @proves:jace-architect-of-thought
  Scenario: After Alice activates ability 3 of Jace, Architect of Thought, Alice has 1 Ancient Brontodon in exile
    Given Alice controls "Jace, Architect of Thought"
    And Alice has "Ancient Brontodon" on top of her library
    And "Jace, Architect of Thought" has 15 loyalty
    When Alice activates ability 3 of "Jace, Architect of Thought"
    And the stack resolves
    And Alice answers "search" with "Ancient Brontodon"
    And Alice answers "search" with Bob's "Filler"
    And Alice answers "may" with no
    Then Alice has 1 "Ancient Brontodon" in exile

  @answered @model-labelled @proves:jace-architect-of-thought
  Scenario: After Alice activates ability 3 of Jace, Architect of Thought, Alice has priority
    Given Alice controls "Jace, Architect of Thought"
    And Alice has "Air Elemental" on top of her library
    And Bob has "Scathe Zombies" on top of his library
    And "Jace, Architect of Thought" has 15 loyalty
    When Alice activates ability 3 of "Jace, Architect of Thought"
    And the stack resolves
    And Alice answers "search" with "Air Elemental"
    And Alice answers "search" with "Scathe Zombies"
    And Alice answers "may" with no
    Then Alice has priority

  @answered @model-labelled @proves:jace-architect-of-thought
  Scenario: After Alice activates ability 2 of Jace, Architect of Thought, Carol is asked choose
    Given the players are Alice, Bob and Carol
    And Alice controls "Jace, Architect of Thought"
    When Alice activates ability 2 of "Jace, Architect of Thought"
    And the stack resolves
    And Alice answers "choose" with Carol
    Then Carol is asked "choose"
