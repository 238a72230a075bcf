Feature: Divergent Transformations

  @answered @model-labelled @proves:divergent-transformations
  Scenario: After Alice casts Divergent Transformations targeting Gray Ogre, Ancient Brontodon, Alice controls no Merfolk of the Pearl Trident
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Mountain", "Gray Ogre", "Grizzly Bears"
    And Alice has "Divergent Transformations" in hand
    And Alice has "Craw Wurm", "Merfolk of the Pearl Trident" on top of her library
    And Bob has "Grizzly Bears" on top of his library
    And Carol controls "Ancient Brontodon"
    And Carol has "Obsianus Golem" on top of her library
    Then Alice can cast "Divergent Transformations" targeting "Gray Ogre", "Ancient Brontodon"
    And Alice cannot cast "Divergent Transformations" targeting "Mountain", "Mountain"
    When Alice casts "Divergent Transformations" targeting "Gray Ogre", "Ancient Brontodon"
    And the stack resolves
    Then Carol controls 1 "Obsianus Golem"
    And Bob has "Grizzly Bears" on top of his library
    And Alice has 1 "Gray Ogre" in exile
    And Carol's library was shuffled
    And Alice controls 1 "Grizzly Bears"
    And Alice controls no "Merfolk of the Pearl Trident"

  @answered @model-labelled @proves:divergent-transformations
  Scenario: After Alice casts Divergent Transformations targeting Wall of Stone, Savannah Lions, Bob controls 1 Grizzly Bears
    Given Alice controls 6 "Mountain"
    And Alice has "Divergent Transformations" in hand
    And Bob controls "Wall of Stone", "Savannah Lions"
    And Bob has "Hill Giant", "Grizzly Bears" on top of his library
    When Alice casts "Divergent Transformations" targeting "Wall of Stone", "Savannah Lions"
    And the stack resolves
    Then Bob controls 1 "Grizzly Bears"

  @answered @model-labelled @proves:divergent-transformations
  Scenario: After Alice casts Divergent Transformations targeting Craw Wurm, Grizzly Bears, Bob's library was shuffled by Bob's precombat main phase
    Given Alice controls 6 "Mountain"
    And Alice has "Divergent Transformations" in hand
    And Bob controls "Craw Wurm", "Grizzly Bears"
    And "Craw Wurm" is owned by Alice
    And "Grizzly Bears" is owned by Alice
    When Alice casts "Divergent Transformations" targeting "Craw Wurm", "Grizzly Bears"
    And the game advances to Bob's precombat main phase
    Then Alice has 1 "Craw Wurm" in exile
    And Bob's library was shuffled

  @answered @model-labelled @proves:divergent-transformations
  Scenario: After Alice casts Divergent Transformations targeting Hill Giant, Gray Ogre, Alice controls no Taiga
    Given Alice controls 6 "Mountain", "Hill Giant"
    And Alice has "Divergent Transformations" in hand
    And Alice has "Taiga" on top of her library
    And Bob controls "Gray Ogre"
    When Alice casts "Divergent Transformations" targeting "Hill Giant", "Gray Ogre"
    And the stack resolves
    Then Alice controls no "Taiga"

  @answered @model-labelled @proves:divergent-transformations
  Scenario: After Alice casts Divergent Transformations targeting Grizzly Bears, Savannah Lions, Bob controls no Craw Wurm
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Mountain"
    And Alice has "Divergent Transformations" in hand
    And Bob controls "Grizzly Bears"
    And Bob has "Scathe Zombies", "Craw Wurm" on top of his library
    And Carol controls "Savannah Lions"
    When Alice casts "Divergent Transformations" targeting "Grizzly Bears", "Savannah Lions"
    And the stack resolves
    Then Bob controls no "Craw Wurm"
