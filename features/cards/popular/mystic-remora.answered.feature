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
