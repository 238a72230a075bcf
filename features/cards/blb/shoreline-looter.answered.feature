Feature: Shoreline Looter

  @answered @model-labelled @proves:shoreline-looter
  Scenario: After Alice attacks with Shoreline Looter, Bob has 0 cards in hand
    Given Alice controls "Shoreline Looter"
    And Alice has "Savannah Lions" in hand
    And Bob controls "Ancient Brontodon"
    When Alice attacks with "Shoreline Looter"
    Then Bob cannot block "Shoreline Looter" with "Ancient Brontodon"
    When combat ends
    Then Alice is asked "discard"
    When Alice answers "discard" with "Savannah Lions"
    Then Alice has 1 cards in hand
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:shoreline-looter
  Scenario: After Alice casts Shoreline Looter and Alice attacks with Shoreline Looter, Alice has 2 cards in hand
    Given Alice controls 2 "Island"
    And Alice has "Shoreline Looter" in hand
    And Alice has "Grizzly Bears", "Scathe Zombies", "Hill Giant", "Gray Ogre", "Ancient Brontodon" in graveyard
    And Bob has "Obsianus Golem", 2 "Hill Giant", 2 "Grizzly Bears", "Ancient Brontodon", "Island" in graveyard
    When Alice casts "Shoreline Looter"
    And the game advances to Alice's upkeep
    And Alice attacks with "Shoreline Looter"
    And the game advances to Alice's beginning of combat
    Then Bob has 2 cards in hand
    When Alice attacks with "Shoreline Looter"
    And combat ends
    Then Alice has 2 cards in hand

  @answered @model-labelled @proves:shoreline-looter
  Scenario: After Alice attacks with Shoreline Looter, Alice has 1 cards in hand
    Given Alice controls "Shoreline Looter"
    And Alice has 3 "Hill Giant", 2 "Craw Wurm", 2 "Scathe Zombies" in graveyard
    When Alice attacks with "Shoreline Looter"
    And combat ends
    Then Alice has 1 cards in hand

  @answered @model-labelled @proves:shoreline-looter
  Scenario: After Alice casts Soul's Fire targeting Shoreline Looter then Bob, Alice has 1 cards in graveyard
    Given Alice controls "Shoreline Looter", 3 "Mountain"
    And Alice has "Soul's Fire" in hand
    When Alice casts "Soul's Fire" targeting "Shoreline Looter" then Bob
    And the stack resolves
    Then Alice has 1 cards in graveyard

  @answered @model-labelled @proves:shoreline-looter
  Scenario: After Alice blocks Dryad Arbor with Shoreline Looter, Alice has 1 cards in graveyard
    Given it is Bob's precombat main phase
    And Alice controls "Shoreline Looter"
    And Bob controls "Dryad Arbor"
    When Bob attacks with "Dryad Arbor"
    And Alice blocks "Dryad Arbor" with "Shoreline Looter"
    And combat ends
    Then Alice has 1 cards in graveyard
