Feature: Inspiring Paladin

  @answered @model-labelled @proves:inspiring-paladin
  Scenario: After Alice casts Inspiring Paladin, Inspiring Paladin has first strike
    Given Alice controls 3 "Plains", "Savannah Lions"
    And Alice has "Inspiring Paladin" in hand
    And "Savannah Lions" has 1 +1/+1 counter
    When Alice casts "Inspiring Paladin"
    And the stack resolves
    Then "Savannah Lions" has first strike
    And "Inspiring Paladin" has first strike

  @answered @model-labelled @proves:inspiring-paladin
  Scenario: Craw Wurm does not have first strike by Alice's upkeep
    Given it is Bob's end step
    And Alice controls "Inspiring Paladin", "Sky Skiff", "Grizzly Bears"
    And Bob controls "Craw Wurm"
    And "Inspiring Paladin" has 6 +1/+1 counters
    And "Sky Skiff" has 2 +1/+1 counters
    And "Grizzly Bears" has 1 charge counter
    And "Craw Wurm" has 1 +1/+1 counter
    Then "Inspiring Paladin" does not have first strike
    When the game advances to Alice's upkeep
    Then "Grizzly Bears" does not have first strike
    And "Sky Skiff" does not have first strike
    And "Craw Wurm" does not have first strike
