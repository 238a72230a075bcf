Feature: Kaito, Cunning Infiltrator

  @answered @model-labelled @proves:kaito-cunning-infiltrator
  Scenario: After Alice activates ability 1 of Kaito, Cunning Infiltrator and Alice attacks with Scathe Zombies, Grizzly Bears, Kaito, Cunning Infiltrator has 18 loyalty counters
    Given Alice controls "Kaito, Cunning Infiltrator", "Grizzly Bears", "Scathe Zombies"
    And Alice has "Soul's Fire" in hand
    And "Kaito, Cunning Infiltrator" has 15 loyalty
    Then Alice can activate ability 3 of "Kaito, Cunning Infiltrator"
    And Alice can activate ability 1 of "Kaito, Cunning Infiltrator" targeting "Grizzly Bears"
    And Alice can activate ability 1 of "Kaito, Cunning Infiltrator" targeting nothing
    And Alice cannot activate ability 1 of "Kaito, Cunning Infiltrator" targeting "Kaito, Cunning Infiltrator"
    And Alice cannot activate ability 1 of "Kaito, Cunning Infiltrator" targeting "Grizzly Bears", "Scathe Zombies"
    When Alice activates ability 1 of "Kaito, Cunning Infiltrator" targeting "Grizzly Bears"
    Then Alice cannot activate ability 2 of "Kaito, Cunning Infiltrator"
    And Alice cannot activate ability 3 of "Kaito, Cunning Infiltrator"
    When the stack resolves
    Then Alice is asked "discard"
    When Alice answers "discard" with "Soul's Fire"
    Then Alice has 1 cards in hand
    And Bob has 0 cards in hand
    When Alice attacks with "Scathe Zombies", "Grizzly Bears"
    And combat ends
    Then "Kaito, Cunning Infiltrator" has 18 loyalty counters

  @answered @model-labelled @proves:kaito-cunning-infiltrator
  Scenario: After Alice activates ability 3 of Kaito, Cunning Infiltrator and Alice casts Craw Wurm, Bob controls no Ninja Token
    Given Alice controls "Kaito, Cunning Infiltrator", "Swamp", 5 "Forest"
    And Alice has "Scathe Zombies", "Craw Wurm" in hand
    And Bob controls "Craw Wurm"
    And "Kaito, Cunning Infiltrator" has 15 loyalty
    When Alice activates ability 3 of "Kaito, Cunning Infiltrator"
    And the game advances to Alice's precombat main phase
    And Alice activates ability 2 of "Kaito, Cunning Infiltrator"
    And the game advances to Alice's precombat main phase
    Then "Kaito, Cunning Infiltrator" has 4 loyalty counters
    And Alice's "Ninja Token" is 2/1
    And Alice's "Ninja Token" is blue
    And Alice cannot activate ability 1 of "Kaito, Cunning Infiltrator" targeting Bob's "Craw Wurm"
    When Alice activates ability 1 of "Kaito, Cunning Infiltrator" targeting nothing
    And the stack resolves
    And Alice answers "discard" with "Scathe Zombies"
    Then Bob has 2 cards in hand
    When Alice casts "Craw Wurm"
    And the stack resolves
    Then Alice controls 2 "Ninja Token"
    And Bob controls no "Ninja Token"

  @answered @model-labelled @proves:kaito-cunning-infiltrator
  Scenario: After Alice activates ability 3 of Kaito, Cunning Infiltrator and Alice blocks Bob's Grizzly Bears with Nyxborn Courser, Grizzly Bears, Alice controls 1 Ninja Token
    Given Alice controls "Kaito, Cunning Infiltrator", "Grizzly Bears", "Nyxborn Courser"
    And Bob controls 4 "Mountain", "Grizzly Bears"
    And Bob has "Hill Giant" in hand
    And "Kaito, Cunning Infiltrator" has 15 loyalty
    When Alice activates ability 3 of "Kaito, Cunning Infiltrator"
    And the game advances to Bob's precombat main phase
    And Bob casts "Hill Giant"
    And Bob attacks "Kaito, Cunning Infiltrator" with "Grizzly Bears"
    And Alice blocks Bob's "Grizzly Bears" with "Nyxborn Courser", "Grizzly Bears"
    And combat ends
    And Bob answers "combat-damage" with 2 to "Nyxborn Courser"
    Then Alice's "Ninja Token" is 2/1
    And Alice's "Ninja Token" is blue
    And "Kaito, Cunning Infiltrator" has 6 loyalty counters
    And Alice controls 1 "Ninja Token"

  @answered @model-labelled @proves:kaito-cunning-infiltrator
  Scenario: After Bob attacks with Savannah Lions, Kaito, Cunning Infiltrator has 3 loyalty counters
    Given it is Bob's precombat main phase
    And Alice controls "Kaito, Cunning Infiltrator"
    And Bob controls "Savannah Lions"
    When Bob attacks with "Savannah Lions"
    And combat ends
    Then "Kaito, Cunning Infiltrator" has 3 loyalty counters

  @answered @model-labelled @proves:kaito-cunning-infiltrator
  Scenario: After Alice activates ability 1 of Kaito, Cunning Infiltrator and Alice attacks with Pearled Unicorn, Bob can block Pearled Unicorn with Obsianus Golem
    Given Alice controls "Kaito, Cunning Infiltrator", "Pearled Unicorn"
    And Alice has "Wastes" in hand
    And Bob controls "Obsianus Golem"
    When Alice activates ability 1 of "Kaito, Cunning Infiltrator" targeting "Pearled Unicorn"
    And the stack resolves
    And Alice answers "discard" with "Wastes"
    And Alice attacks with "Pearled Unicorn"
    Then Bob cannot block "Pearled Unicorn" with "Obsianus Golem"
    When the game advances to Alice's beginning of combat
    And Alice attacks with "Pearled Unicorn"
    Then Bob can block "Pearled Unicorn" with "Obsianus Golem"

  @answered @model-labelled @proves:kaito-cunning-infiltrator
  Scenario: After Alice activates Prodigal Sorcerer targeting Bob, Kaito, Cunning Infiltrator has 3 loyalty counters
    Given Alice controls "Kaito, Cunning Infiltrator", "Prodigal Sorcerer"
    When Alice activates "Prodigal Sorcerer" targeting Bob
    And the stack resolves
    Then "Kaito, Cunning Infiltrator" has 3 loyalty counters

  @answered @model-labelled @proves:kaito-cunning-infiltrator
  Scenario: After Alice casts Sivvi's Valor targeting Giant Spider, Kaito, Cunning Infiltrator has 6 loyalty counters
    Given Alice controls "Kaito, Cunning Infiltrator", "Savannah Lions", "Ancient Brontodon", "Air Elemental", 3 "Plains"
    And Alice has "Sivvi's Valor" in hand
    And Bob controls "Giant Spider"
    When Alice attacks with "Savannah Lions", "Air Elemental", "Ancient Brontodon"
    And Bob blocks "Air Elemental" with "Giant Spider"
    And Alice casts "Sivvi's Valor" targeting "Giant Spider"
    And combat ends
    Then "Kaito, Cunning Infiltrator" has 6 loyalty counters
