Feature: Wake the Dead

  @answered @model-labelled @proves:wake-the-dead
  Scenario: After Alice casts Wake the Dead with X=1 targeting Savannah Lions in graveyard, Alice has 1 Savannah Lions in graveyard by Alice's end step
    Given it is Bob's precombat main phase
    And Alice controls 3 "Swamp"
    And Alice has "Wake the Dead" in hand
    And Alice has "Savannah Lions" in graveyard
    And Bob has "Grizzly Bears" in graveyard
    Then Alice cannot cast "Wake the Dead"
    When the game advances to Bob's beginning of combat
    Then Alice can cast "Wake the Dead" with X=1 targeting "Savannah Lions" in graveyard
    And Alice cannot cast "Wake the Dead" with X=1 targeting "Grizzly Bears" in graveyard
    When Alice casts "Wake the Dead" with X=1 targeting "Savannah Lions" in graveyard
    And the stack resolves
    Then Alice controls 1 "Savannah Lions"
    When the game advances to Alice's end step
    Then Alice has 1 "Savannah Lions" in graveyard

  @answered @model-labelled @proves:wake-the-dead
  Scenario: Alice can cast Wake the Dead with X=2 targeting Scathe Zombies in graveyard, Ancient Brontodon in graveyard
    Given the players are Alice, Bob and Carol
    And it is Bob's beginning of combat
    And Alice controls 4 "Swamp"
    And Alice has "Wake the Dead" in hand
    And Alice has "Scathe Zombies", "Ancient Brontodon" in graveyard
    Then Alice can cast "Wake the Dead" with X=2 targeting "Scathe Zombies" in graveyard, "Ancient Brontodon" in graveyard

  @answered @model-labelled @proves:wake-the-dead
  Scenario: Alice cannot cast Wake the Dead
    Given it is Alice's beginning of combat
    And Alice controls 2 "Swamp"
    And Alice has "Wake the Dead" in hand
    Then Alice cannot cast "Wake the Dead"

  @answered @model-labelled @proves:wake-the-dead
  Scenario: Alice cannot cast Wake the Dead with X=1 targeting Greed in graveyard
    Given it is Bob's beginning of combat
    And Alice controls 3 "Swamp"
    And Alice has "Wake the Dead" in hand
    And Alice has "Greed", "Ancient Brontodon" in graveyard
    Then Alice cannot cast "Wake the Dead" with X=1 targeting "Greed" in graveyard

  @answered @model-labelled @proves:wake-the-dead
  Scenario: After Alice casts Wake the Dead with X=2 targeting Gray Ogre in graveyard, Grizzly Bears in graveyard, Alice has 1 Gray Ogre in graveyard by Bob's end step
    Given it is Bob's beginning of combat
    And Alice controls 4 "Swamp"
    And Alice has "Wake the Dead" in hand
    And Alice has "Gray Ogre", "Grizzly Bears" in graveyard
    When Alice casts "Wake the Dead" with X=2 targeting "Gray Ogre" in graveyard, "Grizzly Bears" in graveyard
    And the game advances to Bob's end step
    And the stack resolves
    Then Alice has 1 "Gray Ogre" in graveyard

  @answered @model-labelled @proves:wake-the-dead
  Scenario: After Alice casts Wake the Dead with X=1 targeting Ancient Brontodon in graveyard, Wake the Dead triggered 1 time by Bob's precombat main phase
    Given it is Bob's beginning of combat
    And Alice controls 3 "Swamp"
    And Alice has "Wake the Dead" in hand
    And Alice has "Ancient Brontodon" in graveyard
    When Alice casts "Wake the Dead" with X=1 targeting "Ancient Brontodon" in graveyard
    And the game advances to Bob's precombat main phase
    Then "Wake the Dead" triggered 1 time
