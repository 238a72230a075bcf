Feature: Stitcher Geralf

  @answered @model-labelled @proves:stitcher-geralf
  Scenario: After Alice activates Stitcher Geralf, Bob has 17 cards in library by Bob's precombat main phase
    Given Alice controls "Stitcher Geralf", 3 "Island"
    And Alice has "Grizzly Bears" in graveyard
    And Alice has "Scathe Zombies", "Savannah Lions" on top of her library
    And Bob has "Gray Ogre" on top of his library
    Then Alice can activate "Stitcher Geralf"
    When Alice activates "Stitcher Geralf"
    And the stack resolves
    Then Alice is asked "choose"
    And Alice can answer "choose" with "Scathe Zombies" in graveyard
    And Alice cannot answer "choose" with Alice's "Filler" in graveyard
    And Alice cannot answer "choose" with "Grizzly Bears" in graveyard
    And Alice can answer "choose" with "Scathe Zombies" in graveyard, "Savannah Lions" in graveyard
    And Alice cannot answer "choose" with "Scathe Zombies" in graveyard, "Savannah Lions" in graveyard, "Gray Ogre" in graveyard
    When Alice answers "choose" with "Scathe Zombies" in graveyard, "Savannah Lions" in graveyard
    Then Alice controls 1 "Zombie Token"
    And Alice's "Zombie Token" is 4/4
    And Alice's "Zombie Token" is blue
    And Alice controls 3 tapped lands
    And "Stitcher Geralf" is tapped
    And Bob controls no "Zombie Token"
    And Bob has "Filler", "Filler" on top of his library
    When the game advances to Bob's precombat main phase
    Then Alice has 2 cards in graveyard
    And Bob has 17 cards in library

  @answered @model-labelled @proves:stitcher-geralf
  Scenario: After Alice activates Stitcher Geralf, Alice has 3 cards in graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls "Stitcher Geralf", 3 "Island"
    When Alice activates "Stitcher Geralf"
    And the stack resolves
    Then Carol has 3 cards in graveyard
    And Bob has 3 cards in graveyard
    And Alice has 3 cards in graveyard

  @answered @model-labelled @proves:stitcher-geralf
  Scenario: After Alice activates Stitcher Geralf, Alice is asked choose
    Given it is Bob's precombat main phase
    And Alice controls "Stitcher Geralf", 3 "Island"
    And Alice has "Savannah Lions" on top of her library
    When Alice activates "Stitcher Geralf"
    And the stack resolves
    Then Alice is asked "choose"
