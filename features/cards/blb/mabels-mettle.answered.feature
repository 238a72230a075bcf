Feature: Mabel's Mettle

  @answered @model-labelled @proves:mabels-mettle
  Scenario: After Alice casts Mabel's Mettle targeting Air Elemental then Scathe Zombies, Scathe Zombies is 2/2 by Bob's upkeep
    Given Alice controls 2 "Plains", "Savannah Lions", "Air Elemental", "Scathe Zombies"
    And Alice has "Mabel's Mettle" in hand
    Then Alice cannot cast "Mabel's Mettle" targeting "Plains"
    And Alice can cast "Mabel's Mettle" targeting "Air Elemental" then nothing
    And Alice cannot cast "Mabel's Mettle" targeting "Air Elemental" then "Air Elemental"
    And Alice cannot cast "Mabel's Mettle" targeting "Air Elemental" then "Plains"
    And Alice cannot cast "Mabel's Mettle" targeting "Air Elemental" then "Savannah Lions", "Scathe Zombies"
    And Alice can cast "Mabel's Mettle" targeting "Air Elemental" then "Scathe Zombies"
    When Alice casts "Mabel's Mettle" targeting "Air Elemental" then "Scathe Zombies"
    And the stack resolves
    Then "Scathe Zombies" is 3/3
    And "Air Elemental" is 6/6
    When the game advances to Bob's upkeep
    Then "Air Elemental" is 4/4
    And "Scathe Zombies" is 2/2
