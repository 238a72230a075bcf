Feature: Mystic Remora

  @answered @model-labelled @proves:mystic-remora
  Scenario: Alice controls 1 tapped land by Alice's upkeep
    Given Alice controls "Mystic Remora", "Island"
    When the game advances to Alice's upkeep
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice controls 1 tapped land

  @answered @model-labelled @proves:mystic-remora
  Scenario: After Bob casts Bonesplitter, Alice is asked may
    Given it is Bob's precombat main phase
    And Alice controls "Mystic Remora"
    And Bob controls 4 "Island"
    And Bob has "Bonesplitter" in hand
    When Bob casts "Bonesplitter"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:mystic-remora
  Scenario: After Bob casts Scathe Zombies, Mystic Remora triggered 0 times
    Given it is Bob's precombat main phase
    And Alice controls "Mystic Remora"
    And Bob controls 2 "Island", "Swamp"
    And Bob has "Scathe Zombies" in hand
    When Bob casts "Scathe Zombies"
    Then "Mystic Remora" triggered 0 times
    And Bob has priority

  @answered @model-labelled @proves:mystic-remora
  Scenario: After Carol casts Giant Growth targeting Scathe Zombies, Bob has 0 cards in hand
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice controls "Mystic Remora"
    And Bob controls 9 "Island", "Scathe Zombies", "Plains", "Swamp"
    And Bob has "Vindicate" in hand
    And Carol controls "Forest", "Obsianus Golem"
    And Carol has "Giant Growth" in hand
    When Bob casts "Vindicate" targeting "Obsianus Golem"
    And the stack resolves
    Then Bob is asked "may"
    When Bob answers "may" with yes
    Then Bob controls 7 tapped lands
    When Carol casts "Giant Growth" targeting "Scathe Zombies"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 1 cards in hand
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:mystic-remora
  Scenario: After Alice casts Mystic Remora and Bob casts Shock, Bob is asked may
    Given Alice controls "Island"
    And Alice has "Mystic Remora" in hand
    And Bob controls 4 "Island", "Drake Token of Talrand's Invocation", "Mountain"
    And Bob has "Shock" in hand
    When Alice casts "Mystic Remora"
    And the stack resolves
    And Bob casts "Shock" targeting "Drake Token"
    And the stack resolves
    Then Bob is asked "may"

  @answered @model-labelled @proves:mystic-remora
  Scenario: After Carol casts Giant Growth targeting Hill Giant, Alice is asked may
    Given the players are Alice, Bob and Carol
    And Alice controls "Mystic Remora"
    And Bob controls 4 "Island"
    And Carol controls "Hill Giant", "Forest"
    And Carol has "Giant Growth" in hand
    When Carol casts "Giant Growth" targeting "Hill Giant"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:mystic-remora
  Scenario: After Alice casts Vindicate targeting Mystic Remora, Mystic Remora triggered 0 times
    Given Alice controls "Mystic Remora", "Island", "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    When Alice casts "Vindicate" targeting "Mystic Remora"
    Then "Mystic Remora" triggered 0 times
    And Alice has priority
