Feature: Harvestrite Host

  @answered @model-labelled @proves:harvestrite-host
  Scenario: After Alice casts Harvestrite Host and Alice casts Firdoch Core, Hill Giant is 3/3 by Alice's precombat main phase
    Given Alice controls 8 "Plains", "Hill Giant"
    And Alice has "Harvestrite Host", 2 "Firdoch Core" in hand
    And Bob controls "Ancient Brontodon"
    When Alice casts "Harvestrite Host"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with Alice's tapped "Plains"
    And Alice cannot answer "target" with "Ancient Brontodon"
    When Alice answers "target" with "Hill Giant"
    Then "Hill Giant" is 4/3
    And Alice has 2 cards in hand
    When Alice casts "Firdoch Core"
    And the stack resolves
    Then Alice is asked "target"
    When Alice answers "target" with "Hill Giant"
    Then Alice has 2 cards in hand
    And Bob has 0 cards in hand
    When Alice casts "Firdoch Core"
    And the stack resolves
    And Alice answers "target" with "Hill Giant"
    Then Alice has 1 cards in hand
    When the game advances to Alice's precombat main phase
    Then "Hill Giant" is 3/3

  @answered @model-labelled @proves:harvestrite-host
  Scenario: After Bob casts Firdoch Core, Harvestrite Host is 3/3
    Given it is Bob's precombat main phase
    And Alice controls "Harvestrite Host"
    And Bob controls 3 "Plains"
    And Bob has "Firdoch Core" in hand
    When Bob casts "Firdoch Core"
    And the stack resolves
    Then "Harvestrite Host" is 3/3

  @answered @model-labelled @proves:harvestrite-host
  Scenario: After Alice casts Harvestrite Host and Alice casts Greed, Harvestrite Host is 3/3
    Given Alice controls 8 "Plains", "Grizzly Bears", 2 "Swamp"
    And Alice has "Harvestrite Host", "Greed", "Vindicate" in hand
    When Alice casts "Harvestrite Host"
    And the stack resolves
    And Alice answers "target" with "Grizzly Bears"
    And Alice casts "Vindicate" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Greed"
    And the stack resolves
    Then "Harvestrite Host" is 3/3
