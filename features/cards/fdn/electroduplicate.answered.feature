Feature: Electroduplicate

  @answered @model-labelled @proves:electroduplicate
  Scenario: After Alice casts Electroduplicate and Alice casts Electroduplicate in graveyard using flashback, Alice controls 4 tapped lands
    Given Alice controls 4 "Mountain", "Ancient Brontodon", "Wall of Stone"
    And Alice has "Electroduplicate" in hand
    And Bob controls "Zombie Token of Moan of the Unhallowed"
    Then Alice cannot cast "Electroduplicate" targeting "Mountain"
    And Alice cannot cast "Electroduplicate" targeting "Zombie Token"
    And Alice can cast "Electroduplicate" targeting "Ancient Brontodon"
    When Alice casts "Electroduplicate" targeting "Ancient Brontodon"
    And the stack resolves
    Then Alice controls 2 "Ancient Brontodon"
    And Bob controls no "Ancient Brontodon"
    And Alice can attack with "Ancient Brontodon", "Ancient Brontodon"
    When the game advances to Alice's end step
    And the stack resolves
    Then Alice controls 1 "Ancient Brontodon"
    When the game advances to Alice's precombat main phase
    Then Alice can cast "Electroduplicate" in graveyard using flashback
    When Alice casts "Electroduplicate" in graveyard using flashback targeting "Wall of Stone"
    And the stack resolves
    Then Alice controls 4 tapped lands
