Feature: Blast Zone

  @answered @model-labelled @proves:blast-zone
  Scenario: After Alice activates ability 2 of Blast Zone with X=1 and Alice taps Blast Zone for {C}, Alice cannot activate ability 3 of Blast Zone
    Given Alice controls "Blast Zone", 4 "Forest"
    Then Alice can activate ability 3 of "Blast Zone"
    And Alice can tap "Blast Zone" for {C}
    And Alice can activate ability 2 of "Blast Zone" with X=2
    And Alice can activate ability 2 of "Blast Zone" with X=1
    When Alice activates ability 2 of "Blast Zone" with X=1
    And the game advances to Alice's precombat main phase
    Then "Blast Zone" has 1 charge counters
    When Alice taps "Blast Zone" for {C}
    Then Bob has no mana in his mana pool
    And Alice cannot activate ability 2 of "Blast Zone"
    And Alice has {C} in her mana pool
    And Alice cannot activate ability 3 of "Blast Zone"

  @answered @model-labelled @proves:blast-zone
  Scenario: After Alice plays Blast Zone and Alice activates ability 3 of Blast Zone, Alice controls 3 tapped lands
    Given Alice controls 3 "Forest", "Grizzly Bears"
    And Alice has "Blast Zone" in hand
    When Alice plays "Blast Zone"
    Then "Blast Zone" has 1 charge counters
    And Alice can activate ability 3 of "Blast Zone"
    When Alice activates ability 2 of "Blast Zone" with X=1
    And the game advances to Alice's precombat main phase
    And Alice activates ability 3 of "Blast Zone"
    Then Alice has 1 "Blast Zone" in graveyard
    When the stack resolves
    Then Alice has 1 "Grizzly Bears" in graveyard
    And Alice controls 3 tapped lands

  @answered @model-labelled @proves:blast-zone
  Scenario: After Alice activates ability 2 of Blast Zone with X=5 and Alice activates ability 3 of Blast Zone, Alice controls 1 Scathe Zombies
    Given Alice controls "Blast Zone", 10 "Forest", "Scathe Zombies"
    When Alice activates ability 2 of "Blast Zone" with X=5
    And the game advances to Alice's precombat main phase
    Then "Blast Zone" has 5 charge counters
    When Alice activates ability 3 of "Blast Zone"
    And the stack resolves
    Then Alice controls 1 "Scathe Zombies"

  @answered @model-labelled @proves:blast-zone
  Scenario: After Alice activates ability 3 of Blast Zone, Alice controls 3 Forest
    Given Alice controls "Blast Zone", 3 "Forest"
    When Alice activates ability 3 of "Blast Zone"
    And the stack resolves
    Then Alice controls 3 "Forest"

  @answered @model-labelled @proves:blast-zone
  Scenario: After Alice activates ability 3 of Blast Zone, Alice controls 1 Grizzly Bears
    Given Alice controls "Blast Zone", 3 "Forest", "Grizzly Bears"
    And "Blast Zone" has 2 time counters
    When Alice activates ability 3 of "Blast Zone"
    And the stack resolves
    Then Alice controls 1 "Grizzly Bears"
