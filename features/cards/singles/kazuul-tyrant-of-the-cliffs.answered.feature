Feature: Kazuul, Tyrant of the Cliffs

  @answered @model-labelled @proves:kazuul-tyrant-of-the-cliffs
  Scenario: After Bob attacks with Ancient Brontodon, Savannah Lions, Bob controls no Ogre Token
    Given it is Bob's precombat main phase
    And Alice controls "Kazuul, Tyrant of the Cliffs"
    And Bob controls "Ancient Brontodon", "Savannah Lions"
    When Bob attacks with "Ancient Brontodon", "Savannah Lions"
    And the stack resolves
    Then Alice controls 2 "Ogre Token"
    And Alice's "Ogre Token" is 3/3
    And Alice's "Ogre Token" is red
    And Bob controls no "Ogre Token"
    And Bob has priority

  @answered @model-labelled @proves:kazuul-tyrant-of-the-cliffs
  Scenario: After Bob attacks Alice with Scathe Zombies, Alice controls 1 Ogre Token
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice controls "Kazuul, Tyrant of the Cliffs"
    And Bob controls "Grizzly Bears", "Scathe Zombies"
    When Bob attacks Carol with "Grizzly Bears"
    And the game advances to Bob's beginning of combat
    Then "Kazuul, Tyrant of the Cliffs" triggered 0 times
    When Bob attacks Alice with "Scathe Zombies"
    And the stack resolves
    Then Alice controls 1 "Ogre Token"
    And Bob has priority

  @answered @model-labelled @proves:kazuul-tyrant-of-the-cliffs
  Scenario: After Bob attacks with Savannah Lions, Bob controls 3 tapped lands
    Given it is Bob's precombat main phase
    And Alice controls "Kazuul, Tyrant of the Cliffs"
    And Bob controls 3 "Mountain", "Savannah Lions"
    When Bob attacks with "Savannah Lions"
    And the stack resolves
    Then Bob is asked "may"
    When Bob answers "may" with yes
    And combat ends
    Then Bob controls 3 tapped lands

  @answered @model-labelled @proves:kazuul-tyrant-of-the-cliffs
  Scenario: After Alice casts Kazuul, Tyrant of the Cliffs and Bob attacks with Fire Elemental, Craw Wurm, Hill Giant, Ancient Brontodon, Grizzly Bears, Bob is asked may
    Given Alice controls 8 "Mountain"
    And Alice has "Kazuul, Tyrant of the Cliffs" in hand
    And Bob controls "Fire Elemental", "Craw Wurm", 6 "Mountain", "Hill Giant", "Grizzly Bears", "Ancient Brontodon"
    And "Craw Wurm" is owned by Alice
    When Alice casts "Kazuul, Tyrant of the Cliffs"
    And the game advances to Bob's beginning of combat
    And Bob attacks with "Fire Elemental", "Craw Wurm", "Hill Giant", "Ancient Brontodon", "Grizzly Bears"
    And the stack resolves
    And Bob answers "may" with yes
    Then Bob is asked "may"
