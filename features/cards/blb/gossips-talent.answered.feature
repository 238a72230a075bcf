Feature: Gossip's Talent

  @answered @model-labelled @proves:gossips-talent
  Scenario: After Alice casts Garruk Wildspeaker, Alice has priority
    Given Alice controls "Gossip's Talent", 4 "Forest"
    And Alice has "Garruk Wildspeaker" in hand
    When Alice casts "Garruk Wildspeaker"
    And the stack resolves
    Then Alice has priority

  @answered @model-labelled @proves:gossips-talent
  Scenario: Alice cannot use class level of Gossip's Talent because of cost
    Given Alice controls "Gossip's Talent", "Island"
    Then Alice cannot use class level of "Gossip's Talent" because of cost

  @answered @model-labelled @proves:gossips-talent
  Scenario: Alice can use class level of Gossip's Talent
    Given Alice controls "Gossip's Talent", 2 "Island"
    Then Alice can use class level of "Gossip's Talent"

  @answered @model-labelled @proves:gossips-talent
  Scenario: After Alice uses class level of Gossip's Talent, Alice cannot use class level of Gossip's Talent because of cost
    Given Alice controls "Gossip's Talent", "Forest", "Island"
    When Alice uses class level of "Gossip's Talent"
    And the stack resolves
    Then Alice cannot use class level of "Gossip's Talent" because of cost

  @answered @model-labelled @proves:gossips-talent
  Scenario: After Alice uses class level of Gossip's Talent and Bob attacks with Enormous Baloth, Merfolk of the Pearl Trident, Hill Giant, Gray Ogre, Grizzly Bears, Obsianus Golem, Craw Wurm, Bob has priority
    Given Alice controls "Gossip's Talent", 2 "Island"
    And Bob controls "Merfolk of the Pearl Trident", "Grizzly Bears", "Gray Ogre", "Obsianus Golem", "Hill Giant", "Enormous Baloth", "Craw Wurm"
    When Alice uses class level of "Gossip's Talent"
    And the game advances to Bob's beginning of combat
    And Bob attacks with "Enormous Baloth", "Merfolk of the Pearl Trident", "Hill Giant", "Gray Ogre", "Grizzly Bears", "Obsianus Golem", "Craw Wurm"
    Then Bob has priority

  @answered @model-labelled @proves:gossips-talent
  Scenario: After Alice casts Grizzly Bears, Alice cannot answer surveil with Alice's Filler in library, Alice's Filler in library
    Given Alice controls "Gossip's Talent", 2 "Forest"
    And Alice has "Grizzly Bears" in hand
    When Alice casts "Grizzly Bears"
    And the stack resolves
    Then Alice is asked "surveil"
    And Alice cannot answer "surveil" with Alice's "Filler" in library, Alice's "Filler" in library

  @answered @model-labelled @proves:gossips-talent
  Scenario: After Alice attacks with Savannah Lions, Gossip's Talent triggered 0 times
    Given Alice controls "Gossip's Talent", "Savannah Lions"
    When Alice attacks with "Savannah Lions"
    Then "Gossip's Talent" triggered 0 times
    And Alice has priority

  @answered @model-labelled @proves:gossips-talent
  Scenario: After Alice uses class level of Gossip's Talent and Alice attacks with Pearled Unicorn, Savannah Lions, Grizzly Bears, Hill Giant, Ornithopter, Bob cannot block Pearled Unicorn with Savannah Lions
    Given Alice controls "Gossip's Talent", "Grizzly Bears", "Hill Giant", "Savannah Lions", "Ornithopter", 2 "Island", "Pearled Unicorn", 2 "Forest"
    And Bob controls "Savannah Lions"
    And "Gossip's Talent" is level 2
    Then Alice can use class level of "Gossip's Talent"
    When Alice uses class level of "Gossip's Talent"
    And Alice attacks with "Grizzly Bears", "Ornithopter", "Hill Giant", "Savannah Lions", "Pearled Unicorn"
    Then Alice is asked "target"
    And Alice cannot answer "target" with Bob's "Savannah Lions"
    And Alice can answer "target" with "Hill Giant"
    When Alice answers "target" with "Grizzly Bears"
    And combat ends
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "surveil"
    When Alice answers "surveil" with Alice's "Filler"
    Then Alice is asked "may"
    When Alice answers "may" with no
    Then Alice is asked "may"
    When Alice answers "may" with yes
    And Alice answers "surveil" with nothing
    And Alice answers "may" with no
    Then Alice has 1 cards in graveyard
    And Alice controls 4 tapped lands
    When the game advances to Alice's precombat main phase
    And Alice attacks with "Pearled Unicorn", "Savannah Lions", "Grizzly Bears", "Hill Giant", "Ornithopter"
    And Alice answers "target" with "Pearled Unicorn"
    And the stack resolves
    Then Bob cannot block "Pearled Unicorn" with "Savannah Lions"

  @answered @model-labelled @proves:gossips-talent
  Scenario: After Alice attacks with Pearled Unicorn, Savannah Lions, Ancient Brontodon, Giant Spider, Alice can answer target with Giant Spider
    Given Alice controls "Gossip's Talent", "Giant Spider", "Savannah Lions", "Ancient Brontodon", "Pearled Unicorn"
    And "Gossip's Talent" is level 2
    When Alice attacks with "Pearled Unicorn", "Savannah Lions", "Ancient Brontodon", "Giant Spider"
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Ancient Brontodon"
    And Alice can answer "target" with "Giant Spider"

  @answered @model-labelled @proves:gossips-talent
  Scenario: After Alice attacks with Hill Giant, Scathe Zombies, Bob can block Alice's Hill Giant with Soldier Token
    Given Alice controls "Gossip's Talent", "Grizzly Bears", "Hill Giant", "Scathe Zombies", "Obsianus Golem"
    And Bob controls 2 "Grizzly Bears", "Air Elemental", "Hill Giant", "Savannah Lions", "Forest", "Plains"
    And Bob has "Raise the Alarm" in hand
    And "Gossip's Talent" is level 2
    When Alice attacks with "Hill Giant"
    And the game advances to Bob's beginning of combat
    And Bob attacks with "Grizzly Bears", "Grizzly Bears", "Air Elemental", "Hill Giant"
    And Alice blocks Bob's "Grizzly Bears" with "Scathe Zombies", "Grizzly Bears"
    And combat ends
    And Bob answers "combat-damage" with 1 to "Scathe Zombies", 1 to Alice's "Grizzly Bears"
    And the game advances to Bob's beginning of combat
    And Bob attacks with "Grizzly Bears", "Hill Giant", "Savannah Lions", "Air Elemental"
    And Alice blocks Bob's "Grizzly Bears" with "Grizzly Bears", "Obsianus Golem", "Hill Giant", "Scathe Zombies"
    And combat ends
    And Bob answers "combat-damage" with 2 to Alice's "Grizzly Bears"
    And Bob casts "Raise the Alarm"
    And the game advances to Alice's beginning of combat
    And Alice attacks with "Obsianus Golem"
    And Alice attacks with "Hill Giant", "Scathe Zombies"
    Then Alice cannot answer "target" with "Obsianus Golem"
    When Alice answers "target" with "Scathe Zombies"
    And the stack resolves
    Then Bob can block Alice's "Hill Giant" with "Soldier Token"

  @answered @model-labelled @proves:gossips-talent
  Scenario: After Alice attacks with Savannah Lions, Bob can block Savannah Lions with Gray Ogre
    Given Alice controls "Gossip's Talent", "Savannah Lions"
    And Bob controls "Gray Ogre"
    And "Gossip's Talent" is level 1
    When Alice attacks with "Savannah Lions"
    Then Bob can block "Savannah Lions" with "Gray Ogre"

  @answered @model-labelled @proves:gossips-talent
  Scenario: After Alice attacks with Grizzly Bears, Savannah Lions, Alice is asked may by Alice's beginning of combat
    Given Alice controls "Gossip's Talent", "Grizzly Bears", "Savannah Lions"
    And "Gossip's Talent" is level 3
    And "Grizzly Bears" is owned by Bob
    And "Savannah Lions" is owned by Bob
    When Alice attacks with "Grizzly Bears", "Savannah Lions"
    And Alice answers "target" with "Savannah Lions"
    And the game advances to Alice's beginning of combat
    And Alice answers "may" with yes
    Then Alice is asked "may"

  @answered @model-labelled @proves:gossips-talent
  Scenario: After Alice uses class level of Gossip's Talent and Alice attacks with Craw Wurm, Nyxborn Courser, Hill Giant, Alice has priority
    Given Alice controls "Gossip's Talent", "Craw Wurm", "Nyxborn Courser", 2 "Island", "Hill Giant"
    When Alice uses class level of "Gossip's Talent"
    And Alice attacks with "Craw Wurm", "Nyxborn Courser", "Hill Giant"
    And Alice answers "target" with "Nyxborn Courser"
    Then Alice has priority
    When combat ends
    Then Alice has priority

  @answered @model-labelled @proves:gossips-talent
  Scenario: After Alice uses class level of Gossip's Talent and Bob attacks with Scathe Zombies, Bob has priority
    Given Alice controls "Gossip's Talent", 4 "Island"
    And Bob controls "Scathe Zombies"
    And "Gossip's Talent" is level 2
    When Alice uses class level of "Gossip's Talent"
    And the game advances to Bob's beginning of combat
    And Bob attacks with "Scathe Zombies"
    And combat ends
    Then Bob has priority

  @answered @model-labelled @proves:gossips-talent
  Scenario: After Alice uses class level of Gossip's Talent and Alice casts Soul's Fire, Alice has priority
    Given Alice controls "Gossip's Talent", "Air Elemental", 3 "Mountain", "Island"
    And Alice has "Soul's Fire" in hand
    And "Gossip's Talent" is level 2
    When Alice uses class level of "Gossip's Talent"
    And the game advances to Alice's precombat main phase
    And Alice casts "Soul's Fire" targeting "Air Elemental" then Alice
    And the stack resolves
    Then Alice has priority

  @answered @model-labelled @proves:gossips-talent
  Scenario: After Alice uses class level of Gossip's Talent and Alice attacks with Enormous Baloth, Merfolk of the Pearl Trident, Alice is asked surveil
    Given Alice controls "Gossip's Talent", "Enormous Baloth", "Merfolk of the Pearl Trident", 3 "Swamp", "Island", "Moonlit Wake"
    And "Gossip's Talent" is level 2
    When Alice uses class level of "Gossip's Talent"
    And Alice attacks with "Enormous Baloth", "Merfolk of the Pearl Trident"
    And combat ends
    And Alice answers "may" with yes
    Then Alice is asked "surveil"

  @answered @model-labelled @proves:gossips-talent
  Scenario: After Alice casts Sivvi's Valor targeting Giant Spider, Gossip's Talent triggered 3 times
    Given Alice controls "Gossip's Talent", "Watchwolf", "Pearled Unicorn", 3 "Plains"
    And Alice has "Sivvi's Valor" in hand
    And Bob controls "Scathe Zombies", "Giant Spider"
    And "Gossip's Talent" is level 3
    And "Watchwolf" is owned by Bob
    When Alice attacks with "Watchwolf", "Pearled Unicorn"
    And Alice answers "target" with "Watchwolf"
    And Bob blocks "Pearled Unicorn" with "Giant Spider", "Scathe Zombies"
    And Alice casts "Sivvi's Valor" targeting "Giant Spider"
    And combat ends
    And Alice answers "combat-damage" with 1 to "Giant Spider", 1 to "Scathe Zombies"
    And Alice answers "may" with yes
    Then "Gossip's Talent" triggered 3 times
