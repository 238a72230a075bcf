Feature: Hunter's Talent

  @answered @model-labelled @proves:hunters-talent
  Scenario: Alice has 0 cards in hand by Bob's upkeep
    Given the players are Alice, Bob and Carol
    And Alice controls "Hunter's Talent", "Craw Wurm"
    When the game advances to Bob's upkeep
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:hunters-talent
  Scenario: Alice cannot use class level of Hunter's Talent because of cost
    Given Alice controls "Hunter's Talent", "Forest"
    Then Alice cannot use class level of "Hunter's Talent" because of cost

  @answered @model-labelled @proves:hunters-talent
  Scenario: Alice can use class level of Hunter's Talent
    Given Alice controls "Hunter's Talent", 2 "Forest"
    Then Alice can use class level of "Hunter's Talent"

  @answered @model-labelled @proves:hunters-talent
  Scenario: After Alice uses class level of Hunter's Talent, Alice cannot use class level of Hunter's Talent because of cost
    Given Alice controls "Hunter's Talent", "Plains", "Forest"
    When Alice uses class level of "Hunter's Talent"
    And the stack resolves
    Then Alice cannot use class level of "Hunter's Talent" because of cost

  @answered @model-labelled @proves:hunters-talent
  Scenario: Hunter's Talent triggered 0 times by Alice's precombat main phase
    Given Alice controls "Hunter's Talent"
    And "Hunter's Talent" is level 3
    When the game advances to Alice's precombat main phase
    Then Alice has 1 cards in hand
    And "Hunter's Talent" triggered 0 times

  @answered @model-labelled @proves:hunters-talent
  Scenario: After Alice attacks with Hill Giant, Savannah Lions, Alice has priority
    Given Alice controls "Hunter's Talent", "Hill Giant", "Savannah Lions"
    When Alice attacks with "Hill Giant", "Savannah Lions"
    Then Alice has priority

  @answered @model-labelled @proves:hunters-talent
  Scenario: After Alice casts Hunter's Talent and Alice uses class level of Hunter's Talent, Alice controls 8 tapped lands by Alice's end step
    Given Alice controls 8 "Forest", "Ancient Brontodon", "Savannah Lions"
    And Alice has "Hunter's Talent" in hand
    And Bob controls "Merfolk of the Pearl Trident", "Hill Giant"
    When Alice casts "Hunter's Talent"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Merfolk of the Pearl Trident"
    And Alice cannot answer "target" with Alice's tapped "Forest"
    When Alice answers "target" with "Savannah Lions"
    Then Alice cannot answer "target" with "Ancient Brontodon"
    When Alice answers "target" with "Hill Giant"
    Then "Hill Giant" has 2 damage
    When Alice uses class level of "Hunter's Talent"
    And the stack resolves
    Then Alice can use class level of "Hunter's Talent"
    When Alice uses class level of "Hunter's Talent"
    And the game advances to Alice's end step
    And the stack resolves
    Then Alice has 1 cards in hand
    And Bob has 0 cards in hand
    And Alice controls 8 tapped lands

  @answered @model-labelled @proves:hunters-talent
  Scenario: After Alice uses class level of Hunter's Talent, Alice has 2 cards in hand by Bob's upkeep
    Given Alice controls "Hunter's Talent", 2 "Hill Giant", "Savannah Lions", 4 "Forest"
    And Bob controls "Air Elemental", "Pearled Unicorn", "Savannah Lions", "Grizzly Bears", "Craw Wurm"
    When Alice uses class level of "Hunter's Talent"
    And Alice attacks with "Hill Giant"
    And Bob blocks "Hill Giant" with "Craw Wurm", "Savannah Lions", "Pearled Unicorn", "Air Elemental", "Grizzly Bears"
    And combat ends
    Then Alice can answer "combat-damage" with 2 to "Craw Wurm", 1 to Bob's "Savannah Lions", 1 to "Pearled Unicorn"
    When Alice answers "combat-damage" with 2 to "Craw Wurm", 1 to Bob's "Savannah Lions", 1 to "Pearled Unicorn"
    And the game advances to Alice's beginning of combat
    And Alice attacks with "Hill Giant", "Savannah Lions"
    And Alice answers "target" with "Hill Giant"
    And the stack resolves
    Then "Hill Giant" is 4/3
    And "Hill Giant" has trample
    When the game advances to Alice's beginning of combat
    And combat ends
    And Alice uses class level of "Hunter's Talent"
    And the game advances to Bob's upkeep
    Then Alice has 2 cards in hand

  @answered @model-labelled @proves:hunters-talent
  Scenario: After Alice uses class level of Hunter's Talent, Alice has 2 cards in hand by Alice's end step
    Given Alice controls "Hunter's Talent", "Tundra", 3 "Forest", "Air Elemental"
    And "Hunter's Talent" is level 2
    Then Alice can use class level of "Hunter's Talent"
    When Alice uses class level of "Hunter's Talent"
    And the game advances to Bob's beginning of combat
    And the game advances to Alice's end step
    Then Alice has 2 cards in hand
    And Alice has priority

  @answered @model-labelled @proves:hunters-talent
  Scenario: After Alice casts Hunter's Talent and Alice attacks with Servo Token, Ancient Brontodon, Alice cannot answer target with Bob's Ancient Brontodon
    Given Alice controls 4 "Forest", "Servo Token of Servo Exhibition", "Ancient Brontodon"
    And Alice has "Hunter's Talent" in hand
    And Bob controls "Clue Token of Thraben Inspector", "Ancient Brontodon", "Merfolk of the Pearl Trident"
    When Alice casts "Hunter's Talent"
    And the stack resolves
    And Alice answers "target" with "Servo Token"
    Then Alice cannot answer "target" with "Clue Token"
    When Alice answers "target" with "Merfolk of the Pearl Trident"
    And Alice uses class level of "Hunter's Talent"
    And Alice attacks with "Servo Token", "Ancient Brontodon"
    Then Alice cannot answer "target" with Bob's "Ancient Brontodon"

  @answered @model-labelled @proves:hunters-talent
  Scenario: After Alice casts Hunter's Talent, Hill Giant has 2 damage
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Forest", "Grizzly Bears"
    And Alice has "Hunter's Talent" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Hunter's Talent"
    And the stack resolves
    Then "Hill Giant" has 2 damage

  @answered @model-labelled @proves:hunters-talent
  Scenario: After Alice casts Hunter's Talent, Alice has 21 life
    Given Alice controls 2 "Forest", "Vault Skirge"
    And Alice has "Hunter's Talent" in hand
    And Bob controls "Vault Skirge"
    When Alice casts "Hunter's Talent"
    And the stack resolves
    Then Alice has 21 life

  @answered @model-labelled @proves:hunters-talent
  Scenario: After Bob attacks with Watchwolf, Alice has 17 life
    Given it is Bob's precombat main phase
    And Alice controls "Hunter's Talent"
    And Bob controls "Watchwolf"
    And "Hunter's Talent" is level 2
    When Bob attacks with "Watchwolf"
    And combat ends
    Then Alice has 17 life

  @answered @model-labelled @proves:hunters-talent
  Scenario: After Bob blocks Obsianus Golem with Saproling Token, Craw Wurm, Scryb Sprites, Obsianus Golem is 4/6
    Given Alice controls "Hunter's Talent", "Obsianus Golem"
    And Bob controls "Scryb Sprites", "Craw Wurm", "Saproling Token of Sprout"
    And "Hunter's Talent" is level 1
    When Alice attacks with "Obsianus Golem"
    And Bob blocks "Obsianus Golem" with "Saproling Token", "Craw Wurm", "Scryb Sprites"
    Then "Obsianus Golem" is 4/6

  @answered @model-labelled @proves:hunters-talent
  Scenario: Alice has 1 cards in hand by Alice's precombat main phase
    Given Alice controls "Hunter's Talent", "Hill Giant", "Spidersilk Armor"
    And "Hunter's Talent" is level 3
    When the game advances to Alice's precombat main phase
    Then Alice has 1 cards in hand

  @answered @model-labelled @proves:hunters-talent
  Scenario: After Alice attacks with Hill Giant, Grizzly Bears, Air Elemental, Alice has priority
    Given Alice controls "Hunter's Talent", "Grizzly Bears", "Hill Giant", "Air Elemental"
    And "Hunter's Talent" is level 2
    When Alice attacks with "Hill Giant", "Grizzly Bears", "Air Elemental"
    And Alice answers "target" with "Grizzly Bears"
    Then Alice has priority

  @answered @model-labelled @proves:hunters-talent
  Scenario: After Alice casts Hunter's Talent and Bob casts Boomerang, Alice has 1 cards in hand
    Given Alice controls 8 "Forest", "Craw Wurm"
    And Alice has "Hunter's Talent" in hand
    And Bob controls 2 "Island"
    And Bob has "Boomerang" in hand
    When Alice casts "Hunter's Talent"
    And the stack resolves
    And Alice uses class level of "Hunter's Talent"
    And the stack resolves
    And Alice uses class level of "Hunter's Talent"
    And the game advances to Alice's end step
    And Bob casts "Boomerang" targeting "Craw Wurm"
    And the top of the stack resolves
    And the top of the stack resolves
    Then Alice has 1 cards in hand
