Feature: Elspeth, Sun's Champion

  @answered @model-labelled @proves:elspeth-suns-champion
  Scenario: After Alice activates ability 3 of Elspeth, Sun's Champion and Alice activates ability 1 of Elspeth, Sun's Champion, Alice's Soldier Token has flying
    Given Alice controls "Elspeth, Sun's Champion"
    And "Elspeth, Sun's Champion" has 15 loyalty
    Then Alice can activate ability 3 of "Elspeth, Sun's Champion"
    When Alice activates ability 3 of "Elspeth, Sun's Champion"
    Then Alice cannot activate ability 2 of "Elspeth, Sun's Champion"
    When the game advances to Alice's precombat main phase
    Then Bob controls no "Elspeth, Sun's Champion Emblem"
    And "Elspeth, Sun's Champion" does not have flying
    When Alice activates ability 1 of "Elspeth, Sun's Champion"
    And the stack resolves
    Then Alice's "Soldier Token" is 3/3
    And "Elspeth, Sun's Champion" has 9 loyalty counters
    And Alice controls 3 "Soldier Token"
    And Alice's "Soldier Token" is white
    And Bob controls no "Soldier Token"
    And Alice's "Soldier Token" has flying

  @answered @model-labelled @proves:elspeth-suns-champion
  Scenario: After Alice activates ability 3 of Elspeth, Sun's Champion and Alice activates ability 2 of Elspeth, Sun's Champion, Alice controls 1 Memnite
    Given Alice controls "Elspeth, Sun's Champion", "Memnite"
    And Bob controls "Air Elemental"
    And "Elspeth, Sun's Champion" has 15 loyalty
    When Alice activates ability 3 of "Elspeth, Sun's Champion"
    And the game advances to Alice's precombat main phase
    Then "Air Elemental" is 4/4
    When Alice activates ability 2 of "Elspeth, Sun's Champion"
    And the stack resolves
    Then Bob has 1 "Air Elemental" in graveyard
    And "Elspeth, Sun's Champion" has 5 loyalty counters
    And Alice controls 1 "Memnite"

  @answered @model-labelled @proves:elspeth-suns-champion
  Scenario: After Alice activates ability 2 of Elspeth, Sun's Champion, Bob controls 1 Nyxborn Courser
    Given Alice controls "Elspeth, Sun's Champion"
    And Bob controls "Nyxborn Courser"
    When Alice activates ability 2 of "Elspeth, Sun's Champion"
    And the stack resolves
    Then Bob controls 1 "Nyxborn Courser"
