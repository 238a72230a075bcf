Feature: Blacksmith's Talent

  @answered @model-labelled @proves:blacksmiths-talent
  Scenario: After Alice casts Blacksmith's Talent and Alice uses class level of Blacksmith's Talent, Obsianus Golem is 5/7 by Alice's upkeep
    Given Alice controls 4 "Mountain", "Craw Wurm", "Obsianus Golem"
    And Alice has "Blacksmith's Talent" in hand
    And Bob controls "Savannah Lions", "Bonesplitter"
    When Alice casts "Blacksmith's Talent"
    And the stack resolves
    Then Alice controls 1 "Sword"
    And Alice can use class level of "Blacksmith's Talent"
    And Bob controls no "Sword"
    And Alice's "Sword" has equip
    When Alice uses equip of "Sword" targeting "Craw Wurm"
    And the stack resolves
    Then Alice can attack with "Craw Wurm", "Obsianus Golem"
    And Alice controls 3 tapped lands
    When the game advances to Alice's precombat main phase
    And Alice uses class level of "Blacksmith's Talent"
    And the stack resolves
    Then Alice cannot use equip of "Sword" because of cost
    And "Craw Wurm" does not have double strike
    And Alice cannot use class level of "Blacksmith's Talent" because of cost
    When the game advances to Alice's upkeep
    Then Alice is asked "target"
    And Alice can answer "target" with nothing
    And Alice cannot answer "target" with "Savannah Lions"
    And Alice cannot answer "target" with Alice's tapped "Mountain"
    And Alice cannot answer "target" with "Craw Wurm", "Obsianus Golem"
    When Alice answers "target" with "Obsianus Golem"
    Then "Obsianus Golem" is 5/7

  @answered @model-labelled @proves:blacksmiths-talent
  Scenario: Alice cannot use class level of Blacksmith's Talent because of cost
    Given Alice controls "Blacksmith's Talent", "Tundra", 2 "Mountain"
    And "Blacksmith's Talent" is level 2
    Then Alice cannot use class level of "Blacksmith's Talent" because of cost

  @answered @model-labelled @proves:blacksmiths-talent
  Scenario: Ancient Brontodon does not have double strike
    Given Alice controls "Blacksmith's Talent", "Ancient Brontodon"
    And "Blacksmith's Talent" is level 3
    Then "Ancient Brontodon" does not have double strike

  @answered @model-labelled @proves:blacksmiths-talent
  Scenario: Alice cannot use class level of Blacksmith's Talent
    Given Alice controls "Blacksmith's Talent", 4 "Mountain"
    And "Blacksmith's Talent" is level 3
    Then Alice cannot use class level of "Blacksmith's Talent"

  @answered @model-labelled @proves:blacksmiths-talent
  Scenario: After Alice uses class level of Blacksmith's Talent, Blacksmith's Talent triggered 1 time by Alice's precombat main phase
    Given Alice controls "Blacksmith's Talent", 3 "Mountain"
    When Alice uses class level of "Blacksmith's Talent"
    And the game advances to Alice's precombat main phase
    Then "Blacksmith's Talent" triggered 1 time

  @answered @model-labelled @proves:blacksmiths-talent
  Scenario: After Alice uses class level of Blacksmith's Talent, Air Elemental does not have double strike by Bob's upkeep
    Given Alice controls "Blacksmith's Talent", 7 "Mountain", "Bonesplitter", "Air Elemental", "Savannah Lions"
    And Bob controls "Bonesplitter"
    And Bob's "Bonesplitter" is attached to "Air Elemental"
    When Alice uses class level of "Blacksmith's Talent"
    And the stack resolves
    Then Alice can use class level of "Blacksmith's Talent"
    When Alice uses class level of "Blacksmith's Talent"
    And the game advances to Alice's beginning of combat
    Then Alice is asked "target"
    When Alice answers "target" with "Savannah Lions"
    Then "Air Elemental" has double strike
    And "Savannah Lions" does not have double strike
    And "Air Elemental" has haste
    When the game advances to Bob's upkeep
    Then "Air Elemental" does not have double strike

  @answered @model-labelled @proves:blacksmiths-talent
  Scenario: Alice can use class level of Blacksmith's Talent
    Given Alice controls "Blacksmith's Talent", 4 "Mountain"
    And "Blacksmith's Talent" is level 2
    Then Alice can use class level of "Blacksmith's Talent"

  @answered @model-labelled @proves:blacksmiths-talent
  Scenario: Bob has priority by Bob's precombat main phase
    Given Alice controls "Blacksmith's Talent", "Echo Circlet", "Grizzly Bears"
    And "Blacksmith's Talent" is level 1
    When the game advances to Bob's precombat main phase
    Then Bob has priority

  @answered @model-labelled @proves:blacksmiths-talent
  Scenario: Merfolk of the Pearl Trident does not have double strike
    Given Alice controls "Blacksmith's Talent"
    And Bob controls "Merfolk of the Pearl Trident", "Bonesplitter"
    And "Blacksmith's Talent" is level 3
    And "Bonesplitter" is attached to "Merfolk of the Pearl Trident"
    Then "Merfolk of the Pearl Trident" does not have double strike
