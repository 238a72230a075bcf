Feature: Carrier Thrall

  @answered @model-labelled @proves:carrier-thrall
  Scenario: After Bob casts Murder and Alice taps Eldrazi Scion Token for {C}, Alice has {C} in her mana pool
    Given Alice controls "Carrier Thrall"
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    When Bob casts "Murder" targeting "Carrier Thrall"
    And the stack resolves
    Then Alice controls 1 "Eldrazi Scion Token"
    And Alice's "Eldrazi Scion Token" is 1/1
    And Alice can tap "Eldrazi Scion Token" for {C}
    And Bob controls no "Eldrazi Scion Token"
    When Alice taps "Eldrazi Scion Token" for {C}
    Then Bob has no mana in his mana pool
    And Alice controls no "Eldrazi Scion Token"
    And Alice has {C} in her mana pool
