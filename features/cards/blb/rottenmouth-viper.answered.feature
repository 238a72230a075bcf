Feature: Rottenmouth Viper

  @answered @model-labelled @proves:rottenmouth-viper
  Scenario: After Alice casts Rottenmouth Viper using its additional cost 4 times, Alice has 20 life
    Given Alice controls 2 "Swamp", "Savannah Lions", "Gray Ogre", "Obsianus Golem", "Ancient Brontodon", "Drake Token of Talrand's Invocation"
    And Alice has "Rottenmouth Viper", "Obsianus Golem" in hand
    And Bob controls "Hill Giant", "Plains"
    And Bob has "Grizzly Bears" in hand
    Then Alice can cast "Rottenmouth Viper"
    When Alice casts "Rottenmouth Viper" using its additional cost 4 times
    Then Alice is asked "sacrifice"
    And Alice cannot answer "sacrifice" with "Swamp", "Swamp", "Savannah Lions", "Gray Ogre"
    And Alice can answer "sacrifice" with "Savannah Lions", "Gray Ogre", Alice's "Obsianus Golem", "Ancient Brontodon"
    When Alice answers "sacrifice" with "Savannah Lions", "Gray Ogre", Alice's "Obsianus Golem", "Drake Token"
    And the stack resolves
    Then Bob is asked "may"
    When Bob answers "may" with yes
    Then Bob is asked "choose"
    And Bob cannot answer "choose" with "Ancient Brontodon"
    And Bob cannot answer "choose" with Alice's "Obsianus Golem" in hand
    And Bob cannot answer "choose" with "Plains"
    When Bob answers "choose" with "Hill Giant"
    Then Bob has 20 life
    And Bob has 1 cards in graveyard
    And Alice has 20 life

  @answered @model-labelled @proves:rottenmouth-viper
  Scenario: After Alice casts Rottenmouth Viper using its additional cost 4 times, Carol has 2 cards in graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Swamp", 2 "Grizzly Bears", "Savannah Lions", "Craw Wurm"
    And Alice has "Rottenmouth Viper" in hand
    And Bob controls "Scathe Zombies"
    And Carol controls "Bonesplitter"
    And Carol has "Hill Giant" in hand
    And "Scathe Zombies" is owned by Carol
    When Alice casts "Rottenmouth Viper" using its additional cost 4 times
    And the stack resolves
    Then Bob is asked "may"
    When Bob answers "may" with yes
    Then Carol is asked "may"
    When Carol answers "may" with yes
    Then Carol is asked "choose"
    When Carol answers "choose" with "Hill Giant"
    Then Carol has 20 life
    And Bob has 20 life
    And Carol has 2 cards in graveyard

  @answered @model-labelled @proves:rottenmouth-viper
  Scenario: After Alice attacks Carol with Ancient Brontodon, Rottenmouth Viper, Memnite, Merfolk of the Pearl Trident and Alice attacks Bob with Rottenmouth Viper, Bob has 12 life
    Given the players are Alice, Bob and Carol
    And Alice controls "Rottenmouth Viper", "Memnite", "Ancient Brontodon", "Merfolk of the Pearl Trident"
    And Bob has "Gray Ogre" in hand
    And Carol controls "Sky Skiff", "Greed"
    And Carol has "Craw Wurm", "Snow-Covered Forest", "Grizzly Bears", "Hill Giant", "Savannah Lions", "Lightning Helix", "Merfolk of the Pearl Trident", "Sacred Nectar", "Gray Ogre" in hand
    And "Ancient Brontodon" is owned by Bob
    When Alice attacks Carol with "Ancient Brontodon", "Rottenmouth Viper", "Memnite", "Merfolk of the Pearl Trident"
    And the stack resolves
    Then Bob is asked "may"
    When Bob answers "may" with yes
    And Carol answers "may" with yes
    And Carol answers "choose" with "Sky Skiff"
    And the game advances to Alice's beginning of combat
    And Carol answers "discard" with "Craw Wurm", Carol's "Merfolk of the Pearl Trident", Carol's "Gray Ogre"
    Then Carol has 1 "Sky Skiff" in graveyard
    When Alice attacks Bob with "Rottenmouth Viper"
    And the stack resolves
    And Bob answers "may" with no
    And Carol answers "may" with yes
    And Carol answers "choose" with "Grizzly Bears"
    Then Bob is asked "may"
    When Bob answers "may" with no
    And Carol answers "may" with yes
    And Carol answers "choose" with "Greed"
    Then Bob has 12 life
    And Alice has priority

  @answered @model-labelled @proves:rottenmouth-viper
  Scenario: After Alice attacks with Rottenmouth Viper, Bob has 16 life
    Given Alice controls "Rottenmouth Viper"
    And "Rottenmouth Viper" has 2 charge counters
    When Alice attacks with "Rottenmouth Viper"
    And the stack resolves
    Then Bob has 16 life
    And Alice has priority

  @answered @model-labelled @proves:rottenmouth-viper
  Scenario: After Alice casts Rottenmouth Viper using its additional cost 3 times, Carol has 16 life
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Swamp", "Ornithopter", "Scryb Sprites", "Saproling Token of Sprout"
    And Alice has "Rottenmouth Viper" in hand
    And Bob controls "Greed"
    And "Greed" is owned by Carol
    When Alice casts "Rottenmouth Viper" using its additional cost 3 times
    And the stack resolves
    And Bob answers "may" with yes
    Then Carol has 16 life
