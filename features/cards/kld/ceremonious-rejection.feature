@proves:ceremonious-rejection
Feature: Ceremonious Rejection

  Scenario: It counters a colorless spell
    Given it is Bob's precombat main phase
    And Bob controls "Mox Jet"
    And Bob has "Sol Ring" in hand
    And Alice has "Ceremonious Rejection" in hand
    And Bob has {C} in his mana pool
    And Alice has {U} in her mana pool
    When Bob casts "Sol Ring"
    Then Alice cannot cast "Ceremonious Rejection" targeting "Mox Jet" on the battlefield because of target
    When Alice casts "Ceremonious Rejection" targeting "Sol Ring"
    And the stack resolves
    Then Bob has "Sol Ring" in graveyard

  Scenario: A colored artifact is safe
    Given Bob has "Torrential Gearhulk" in hand
    And Alice has "Ceremonious Rejection" in hand
    And Bob has {C}{C}{C}{C}{U}{U} in his mana pool
    And Alice has {U} in her mana pool
    When Bob casts "Torrential Gearhulk"
    Then Alice cannot cast "Ceremonious Rejection" targeting "Torrential Gearhulk" because of target
