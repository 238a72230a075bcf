Feature: Tragic Slip

  @answered @model-labelled @proves:tragic-slip
  Scenario: After Alice casts Tragic Slip targeting Ancient Brontodon, Obsianus Golem is 4/6
    Given Alice controls "Swamp", "Obsianus Golem"
    And Alice has "Tragic Slip" in hand
    And Bob controls "Ancient Brontodon"
    Then Alice cannot cast "Tragic Slip" targeting "Swamp"
    When Alice casts "Tragic Slip" targeting "Ancient Brontodon"
    And the stack resolves
    Then "Ancient Brontodon" is 8/8
    And Bob controls 1 "Ancient Brontodon"
    And "Obsianus Golem" is 4/6

  @answered @model-labelled @proves:tragic-slip
  Scenario: After Alice casts Tragic Slip targeting Hill Giant, Bob controls 1 Grizzly Bears
    Given Alice controls "Swamp"
    And Alice has "Tragic Slip" in hand
    And Bob controls "Grizzly Bears", "Hill Giant", "Ancient Brontodon", 3 "Swamp"
    And Bob has "Murder" in hand
    When Bob casts "Murder" targeting "Ancient Brontodon"
    And the stack resolves
    And Alice casts "Tragic Slip" targeting "Hill Giant"
    And the stack resolves
    Then Bob has 1 "Hill Giant" in graveyard
    And Bob controls 1 "Grizzly Bears"

  @answered @model-labelled @proves:tragic-slip
  Scenario: After Alice casts Tragic Slip targeting Air Elemental, Air Elemental is 4/4 by Bob's precombat main phase
    Given Alice controls "Swamp"
    And Alice has "Tragic Slip" in hand
    And Bob controls "Air Elemental"
    When Alice casts "Tragic Slip" targeting "Air Elemental"
    And the game advances to Bob's precombat main phase
    Then "Air Elemental" is 4/4

  @answered @model-labelled @proves:tragic-slip
  Scenario: After Alice casts Tragic Slip targeting Scathe Zombies, Bob controls 1 Scathe Zombies
    Given it is Bob's precombat main phase
    And Alice controls "Swamp"
    And Alice has "Tragic Slip" in hand
    And Bob controls "Scathe Zombies", "Circle of Protection: Red", 2 "Plains", "Swamp"
    And Bob has "Vindicate" in hand
    When Bob casts "Vindicate" targeting "Circle of Protection: Red"
    And the stack resolves
    And Alice casts "Tragic Slip" targeting "Scathe Zombies"
    And the stack resolves
    Then Bob controls 1 "Scathe Zombies"
