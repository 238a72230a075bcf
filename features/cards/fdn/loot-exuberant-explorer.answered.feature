Feature: Loot, Exuberant Explorer

  @answered @model-labelled @proves:loot-exuberant-explorer
  Scenario: After Alice activates Loot, Exuberant Explorer, Alice did not look at Bob's Savannah Lions
    Given Alice controls "Loot, Exuberant Explorer", 6 "Forest"
    And Alice has "Air Elemental", "Swamp", "Hill Giant", 2 "Grizzly Bears", "Island", "Savannah Lions" on top of her library
    And Bob has "Savannah Lions" on top of his library
    Then Alice can activate "Loot, Exuberant Explorer"
    When Alice activates "Loot, Exuberant Explorer"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with Bob's "Savannah Lions" in library
    And Alice cannot answer "choose" with "Swamp" in library
    When Alice answers "choose" with "Hill Giant"
    Then Alice has "Savannah Lions" on top of her library
    And Alice looked at "Island"
    And Alice controls 6 tapped lands
    And Alice has 0 cards in exile
    And "Loot, Exuberant Explorer" is tapped
    And "Hill Giant" was revealed
    And Bob did not look at "Air Elemental"
    And Alice did not look at Alice's "Savannah Lions"
    And Alice did not look at Bob's "Savannah Lions"

  @answered @model-labelled @proves:loot-exuberant-explorer
  Scenario: After Alice plays Island, Alice cannot play Swamp
    Given Alice controls "Loot, Exuberant Explorer"
    And Alice has "Plains", "Island", "Swamp" in hand
    When Alice plays "Plains"
    Then Alice can play "Island"
    When Alice plays "Island"
    Then Alice cannot play "Swamp"

  @answered @model-labelled @proves:loot-exuberant-explorer
  Scenario: After Alice activates Loot, Exuberant Explorer, Alice has Filler on top of her library
    Given it is Bob's precombat main phase
    And Alice controls "Loot, Exuberant Explorer", 6 "Forest"
    And Alice has "Craw Wurm" on top of her library
    When Alice activates "Loot, Exuberant Explorer"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with no
    Then Alice has "Filler" on top of her library

  @answered @model-labelled @proves:loot-exuberant-explorer
  Scenario: After Alice activates Loot, Exuberant Explorer, Alice cannot answer choose with Ancient Brontodon in library
    Given Alice controls "Loot, Exuberant Explorer", 6 "Forest", "Snow-Covered Forest"
    And Alice has "Gray Ogre", "Air Elemental", "Ancient Brontodon" on top of her library
    And Bob controls "Island"
    When Alice activates "Loot, Exuberant Explorer"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice cannot answer "choose" with "Ancient Brontodon" in library

  @answered @model-labelled @proves:loot-exuberant-explorer
  Scenario: After Alice casts Loot, Exuberant Explorer and Alice activates Loot, Exuberant Explorer, Alice is asked choose
    Given Alice controls 6 "Forest"
    And Alice has "Loot, Exuberant Explorer" in hand
    And Alice has 2 "Scathe Zombies", "Gray Ogre" on top of her library
    And Bob has "Plains", "Island" in hand
    When Alice casts "Loot, Exuberant Explorer"
    And the game advances to Bob's precombat main phase
    And Bob plays "Plains"
    Then Bob cannot play "Island"
    When the game advances to Bob's precombat main phase
    And Alice activates "Loot, Exuberant Explorer"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice is asked "choose"

  @answered @model-labelled @proves:loot-exuberant-explorer
  Scenario: After Alice activates Loot, Exuberant Explorer, Alice has priority
    Given Alice controls "Loot, Exuberant Explorer", 6 "Forest"
    And Alice has "Seal of Strength" on top of her library
    When Alice activates "Loot, Exuberant Explorer"
    And the stack resolves
    Then Alice has priority
