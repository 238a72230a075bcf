Feature: Wanderer's Strike

  @answered @model-labelled @proves:wanderers-strike
  Scenario: After Alice casts Wanderer's Strike targeting Hill Giant, Alice has 1 Hill Giant in exile
    Given Alice controls 5 "Plains", "Hill Giant"
    And Alice has "Wanderer's Strike" in hand
    And Bob controls "Garruk Wildspeaker", "Savannah Lions"
    And "Savannah Lions" has 1 charge counter
    Then Alice cannot cast "Wanderer's Strike" targeting "Plains"
    When Alice casts "Wanderer's Strike" targeting "Hill Giant"
    And the stack resolves
    Then Alice is asked "choose"
    When Alice answers "choose" with "Garruk Wildspeaker", "Savannah Lions"
    Then Alice has 1 "Hill Giant" in exile

  @answered @model-labelled @proves:wanderers-strike
  Scenario: After Alice casts Wanderer's Strike targeting Alice's Hill Giant, Alice has 1 Hill Giant in exile by Bob's precombat main phase
    Given Alice controls 5 "Plains", "Hill Giant"
    And Alice has "Wanderer's Strike" in hand
    And Bob controls "Hill Giant"
    And Bob's "Hill Giant" has 2 +1/+1 counters
    When Alice casts "Wanderer's Strike" targeting Alice's "Hill Giant"
    And the stack resolves
    And Alice answers "choose" with Bob's "Hill Giant"
    And the game advances to Bob's precombat main phase
    Then Alice has 1 "Hill Giant" in exile

  @answered @model-labelled @proves:wanderers-strike
  Scenario: After Alice casts Wanderer's Strike targeting Walking Corpse, Alice has priority
    Given Alice controls 5 "Plains", "Hill Giant", "Craw Wurm"
    And Alice has "Wanderer's Strike" in hand
    And Bob controls "Walking Corpse", "Merfolk of the Pearl Trident"
    And "Hill Giant" has 3 charge counters
    And "Craw Wurm" has 4 charge counters
    And "Merfolk of the Pearl Trident" has 3 +1/+1 counters
    When Alice casts "Wanderer's Strike" targeting "Walking Corpse"
    And the stack resolves
    And Alice answers "choose" with "Hill Giant", "Craw Wurm", "Merfolk of the Pearl Trident"
    Then Alice has priority
