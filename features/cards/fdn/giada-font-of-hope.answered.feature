Feature: Giada, Font of Hope

  @answered @model-labelled @proves:giada-font-of-hope
  Scenario: After Alice taps Giada, Font of Hope for {W}, Alice has {W} in her mana pool
    Given it is Bob's precombat main phase
    And Alice controls "Giada, Font of Hope", "Mountain"
    And Alice has "Seal of Fire" in hand
    And Bob controls 3 "Plains"
    And Bob has "Firdoch Core" in hand
    Then "Giada, Font of Hope" has flying
    And "Giada, Font of Hope" has vigilance
    When Bob casts "Firdoch Core"
    Then Alice can tap "Giada, Font of Hope" for {W}
    When the game advances to Alice's precombat main phase
    Then "Firdoch Core" has no +1/+1 counters
    When Alice casts "Seal of Fire"
    And the stack resolves
    Then "Seal of Fire" has no +1/+1 counters
    When Alice taps "Giada, Font of Hope" for {W}
    Then Bob has no mana in his mana pool
    And "Giada, Font of Hope" is tapped
    And Alice has {W} in her mana pool

  @answered @model-labelled @proves:giada-font-of-hope
  Scenario: After Alice casts Starlit Angel, Starlit Angel is 5/6
    Given Alice controls "Giada, Font of Hope", 3 "Plains", "Firdoch Core"
    And Alice has "Starlit Angel" in hand
    And Bob controls "Firdoch Core"
    When Alice casts "Starlit Angel"
    And the stack resolves
    Then "Starlit Angel" is 5/6

  @answered @model-labelled @proves:giada-font-of-hope
  Scenario: After Alice taps Giada, Font of Hope for {W} and Alice casts Hill Giant, Alice has {W} in her mana pool
    Given Alice controls "Giada, Font of Hope", 4 "Mountain"
    And Alice has "Hill Giant" in hand
    When Alice taps "Giada, Font of Hope" for {W}
    And Alice casts "Hill Giant"
    Then Alice has {W} in her mana pool
    And Alice has priority

  @answered @model-labelled @proves:giada-font-of-hope
  Scenario: After Alice casts Giada, Font of Hope and Alice casts Firdoch Core, Alice cannot activate ability 2 of Firdoch Core because of cost
    Given Alice controls 5 "Plains"
    And Alice has "Giada, Font of Hope", "Firdoch Core" in hand
    When Alice casts "Giada, Font of Hope"
    And the game advances to Alice's precombat main phase
    And Alice casts "Firdoch Core"
    And the stack resolves
    Then Alice cannot activate ability 2 of "Firdoch Core" because of cost
