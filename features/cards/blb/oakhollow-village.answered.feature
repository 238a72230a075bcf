Feature: Oakhollow Village

  @answered @model-labelled @proves:oakhollow-village
  Scenario: After Alice taps Oakhollow Village for {G} and Alice taps Oakhollow Village for {C}, Alice has {C} in her mana pool
    Given Alice controls "Oakhollow Village", "Firdoch Core", "Forest"
    Then Alice can activate ability 3 of "Oakhollow Village"
    And Alice cannot activate ability 2 of "Firdoch Core" because of cost
    And Alice can tap "Oakhollow Village" for {G}
    And Alice can tap "Oakhollow Village" for {C}
    When Alice taps "Oakhollow Village" for {G}
    Then Bob has no mana in his mana pool
    And Alice cannot activate ability 3 of "Oakhollow Village"
    And Alice has {G} in her mana pool
    When the game advances to Alice's precombat main phase
    And Alice activates ability 3 of "Oakhollow Village"
    And the stack resolves
    Then "Firdoch Core" has no +1/+1 counters
    And "Firdoch Core" is untapped
    And Alice controls 2 tapped lands
    When the game advances to Alice's precombat main phase
    And Alice taps "Oakhollow Village" for {C}
    Then Bob has no mana in his mana pool
    And Alice has {C} in her mana pool

  @answered @model-labelled @proves:oakhollow-village
  Scenario: After Alice plays Oakhollow Village and Alice activates ability 3 of Oakhollow Village, Oakhollow Village has no +1/+1 counters
    Given Alice controls "Forest"
    And Alice has "Oakhollow Village" in hand
    When Alice plays "Oakhollow Village"
    And Alice activates ability 3 of "Oakhollow Village"
    And the stack resolves
    Then "Oakhollow Village" has no +1/+1 counters

  @answered @model-labelled @proves:oakhollow-village
  Scenario: After Alice casts Giant Growth targeting Vizzerdrix, Alice can tap Oakhollow Village for {C}
    Given Alice controls "Oakhollow Village", "Vizzerdrix", "Forest"
    And Alice has "Giant Growth" in hand
    When Alice casts "Giant Growth" targeting "Vizzerdrix"
    Then Alice can tap "Oakhollow Village" for {C}

  @answered @model-labelled @proves:oakhollow-village
  Scenario: After Alice activates ability 3 of Oakhollow Village, Firdoch Core has no +1/+1 counters
    Given it is Bob's precombat main phase
    And Alice controls "Oakhollow Village", "Forest"
    And Bob controls 3 "Mountain"
    And Bob has "Firdoch Core" in hand
    When Bob casts "Firdoch Core"
    And the stack resolves
    And Alice activates ability 3 of "Oakhollow Village"
    And the stack resolves
    Then "Firdoch Core" has no +1/+1 counters

  @answered @model-labelled @proves:oakhollow-village
  Scenario: After Alice taps Oakhollow Village for {G} and Alice activates ability 2 of Firdoch Core, Alice cannot activate ability 2 of Firdoch Core because of cost
    Given Alice controls "Oakhollow Village", "Forest", "Firdoch Core", 5 "Mountain"
    When Alice taps "Oakhollow Village" for {G}
    And Alice activates ability 2 of "Firdoch Core"
    And the stack resolves
    Then Alice cannot activate ability 2 of "Firdoch Core" because of cost
