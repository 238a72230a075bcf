Feature: The Mending of Dominaria

  @answered @model-labelled @proves:the-mending-of-dominaria
  Scenario: After Alice casts The Mending of Dominaria, Alice controls no Ancient Brontodon by Alice's precombat main phase
    Given Alice controls 5 "Forest"
    And Alice has "The Mending of Dominaria" in hand
    And Alice has "Grizzly Bears", "Craw Wurm", "Mountain" in graveyard
    And Alice has "Ancient Brontodon" on top of her library
    And Bob has "Ancient Brontodon" in graveyard
    When Alice casts "The Mending of Dominaria"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with "Mountain" in graveyard
    And Alice cannot answer "choose" with Bob's "Ancient Brontodon" in graveyard
    When Alice answers "choose" with "Craw Wurm" in graveyard
    Then Alice has 1 "Ancient Brontodon" in graveyard
    When the game advances to Alice's precombat main phase
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with "Mountain" in graveyard
    And Alice cannot answer "choose" with Bob's "Ancient Brontodon" in graveyard
    When Alice answers "choose" with "Grizzly Bears" in graveyard
    Then Alice has 5 cards in graveyard
    And Alice has 3 cards in hand
    When the game advances to Alice's precombat main phase
    And the stack resolves
    Then Alice controls 1 "Mountain"
    And Alice has no "Ancient Brontodon" in graveyard
    And Bob's library was not shuffled
    And Bob has 1 cards in graveyard
    And Alice controls no "Ancient Brontodon"

  @answered @model-labelled @proves:the-mending-of-dominaria
  Scenario: After Alice casts The Mending of Dominaria, Bob has 1 Swamp in graveyard by Alice's precombat main phase
    Given Alice controls 5 "Forest"
    And Alice has "The Mending of Dominaria" in hand
    And Alice has 2 "Ancient Brontodon", "Gray Ogre", "Craw Wurm" on top of her library
    And Bob has "Swamp" in graveyard
    When Alice casts "The Mending of Dominaria"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    And the game advances to Alice's precombat main phase
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice is asked "choose"
    When Alice answers "choose" with "Ancient Brontodon" in graveyard
    And the game advances to Alice's precombat main phase
    And the stack resolves
    Then Bob has 1 "Swamp" in graveyard

  @answered @model-labelled @proves:the-mending-of-dominaria
  Scenario: After Alice casts The Mending of Dominaria, Alice has priority by Alice's precombat main phase
    Given Alice controls 5 "Forest"
    And Alice has "The Mending of Dominaria" in hand
    And Alice has "Merfolk of the Pearl Trident" in graveyard
    And Alice has "Watchwolf", "Merfolk of the Pearl Trident" on top of her library
    When Alice casts "The Mending of Dominaria"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with Alice's "Merfolk of the Pearl Trident" in graveyard
    Then Alice has priority
    When the game advances to Alice's precombat main phase
    Then Alice has priority
    When the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with Alice's "Merfolk of the Pearl Trident" in graveyard
    Then Alice has priority
