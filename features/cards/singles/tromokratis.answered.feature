Feature: Tromokratis

  @answered @model-labelled @proves:tromokratis
  Scenario: After Alice attacks with Tromokratis, Bob cannot block Tromokratis with Savannah Lions
    Given Alice controls "Tromokratis", "Isamaru, Hound of Konda", "Scryb Sprites"
    And Bob controls "Greed", "Savannah Lions", "Dryad Arbor"
    Then "Tromokratis" has hexproof
    When Alice attacks with "Tromokratis"
    Then Bob can block "Tromokratis" with "Savannah Lions", "Dryad Arbor"
    And "Tromokratis" does not have hexproof
    And Bob cannot block "Tromokratis" with "Savannah Lions"

  @answered @model-labelled @proves:tromokratis
  Scenario: After Alice attacks Carol with Tromokratis, Carol can block Tromokratis with Air Elemental, Scryb Sprites, Craw Wurm, Craw Wurm, Merfolk of the Pearl Trident, Hill Giant, Nyxborn Courser
    Given the players are Alice, Bob and Carol
    And Alice controls "Tromokratis"
    And Bob controls "Gray Ogre"
    And Carol controls "Air Elemental", "Nyxborn Courser", 2 "Craw Wurm", "Hill Giant", "Scryb Sprites", "Merfolk of the Pearl Trident"
    When Alice attacks Carol with "Tromokratis"
    Then Carol can block "Tromokratis" with "Air Elemental", "Scryb Sprites", "Craw Wurm", "Craw Wurm", "Merfolk of the Pearl Trident", "Hill Giant", "Nyxborn Courser"

  @answered @model-labelled @proves:tromokratis
  Scenario: After Alice casts Tromokratis and Alice blocks Obsianus Golem with Goblin Token, Grizzly Bears, Merfolk of the Pearl Trident, Tromokratis, Tromokratis does not have hexproof
    Given Alice controls 7 "Island", "Goblin Token of Dragon Fodder", "Grizzly Bears", "Merfolk of the Pearl Trident"
    And Alice has "Tromokratis" in hand
    And Bob controls "Obsianus Golem"
    When Alice casts "Tromokratis"
    And the game advances to Bob's beginning of combat
    And Bob attacks with "Obsianus Golem"
    And Alice blocks "Obsianus Golem" with "Goblin Token", "Grizzly Bears", "Merfolk of the Pearl Trident", "Tromokratis"
    Then "Tromokratis" does not have hexproof
