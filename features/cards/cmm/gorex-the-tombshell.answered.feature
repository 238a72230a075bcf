Feature: Gorex, the Tombshell

  @answered @model-labelled @proves:gorex-the-tombshell
  Scenario: After Alice casts Gorex, the Tombshell using its additional cost 2 times and Alice attacks with Gorex, the Tombshell, Alice has 1 Wall of Stone in hand
    Given Alice controls 4 "Swamp"
    And Alice has "Gorex, the Tombshell" in hand
    And Alice has "Hill Giant", "Wall of Stone", "Savannah Lions" in graveyard
    And Alice has "Obsianus Golem" in exile
    Then Alice can cast "Gorex, the Tombshell"
    When Alice casts "Gorex, the Tombshell" using its additional cost 2 times
    Then Alice can answer "cost" with "Hill Giant" in graveyard, "Wall of Stone" in graveyard
    When Alice answers "cost" with "Wall of Stone" in graveyard, "Savannah Lions" in graveyard
    And the stack resolves
    Then "Gorex, the Tombshell" has deathtouch
    And Alice controls 4 tapped lands
    When the game advances to Alice's upkeep
    And Alice attacks with "Gorex, the Tombshell"
    And the game advances to Alice's beginning of combat
    Then Alice has 3 cards in hand
    When Alice attacks with "Gorex, the Tombshell"
    And the stack resolves
    Then Alice has 1 "Wall of Stone" in hand
    And Alice has priority

  @answered @model-labelled @proves:gorex-the-tombshell
  Scenario: After Alice casts Gorex, the Tombshell using its additional cost 3 times and Alice casts Murder, Alice has 1 cards in hand
    Given Alice controls 5 "Swamp"
    And Alice has "Gorex, the Tombshell", "Murder" in hand
    And Alice has 2 "Ancient Brontodon", "Grizzly Bears", "Obsianus Golem", "Darksteel Citadel" in graveyard
    When Alice casts "Gorex, the Tombshell" using its additional cost 3 times
    Then Alice cannot answer "cost" with "Ancient Brontodon" in graveyard, "Ancient Brontodon" in graveyard, "Darksteel Citadel" in graveyard
    When Alice answers "cost" with "Ancient Brontodon" in graveyard, "Ancient Brontodon" in graveyard, "Grizzly Bears" in graveyard
    And the stack resolves
    And Alice casts "Murder" targeting "Gorex, the Tombshell"
    And the stack resolves
    Then Alice has 1 cards in hand

  @answered @model-labelled @proves:gorex-the-tombshell
  Scenario: After Alice casts Gorex, the Tombshell using its additional cost 2 times and Alice casts Murder, Alice has priority
    Given Alice controls 7 "Swamp"
    And Alice has "Gorex, the Tombshell", "Murder" in hand
    And Alice has "Obsianus Golem", "Merfolk of the Pearl Trident" in graveyard
    When Alice casts "Gorex, the Tombshell" using its additional cost 2 times
    And the stack resolves
    And Alice casts "Murder" targeting "Gorex, the Tombshell"
    And the stack resolves
    Then Alice has priority
