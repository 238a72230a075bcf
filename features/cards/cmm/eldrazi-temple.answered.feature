Feature: Eldrazi Temple

  @answered @model-labelled @proves:eldrazi-temple
  Scenario: After Alice taps Eldrazi Temple for {C}{C} and Alice taps Eldrazi Temple for {C}, Alice has {C} in her mana pool
    Given Alice controls "Eldrazi Temple", 3 "Swamp"
    And Alice has "Scathe Zombies" in hand
    Then Alice can tap "Eldrazi Temple" for {C}{C}
    And Alice can tap "Eldrazi Temple" for {C}
    When Alice taps "Eldrazi Temple" for {C}{C}
    Then Alice cannot tap "Eldrazi Temple" for {C}
    And Bob has no mana in his mana pool
    When Alice casts "Scathe Zombies"
    Then Alice has {C}{C} in her mana pool
    When the game advances to Alice's precombat main phase
    And Alice taps "Eldrazi Temple" for {C}
    Then Bob has no mana in his mana pool
    And Alice has {C} in her mana pool

  @answered @model-labelled @proves:eldrazi-temple
  Scenario: After Alice taps Eldrazi Temple for {C}{C} and Alice casts Firdoch Core, Alice has no mana in her mana pool
    Given Alice controls "Eldrazi Temple", 3 "Forest"
    And Alice has "Firdoch Core" in hand
    When Alice taps "Eldrazi Temple" for {C}{C}
    And Alice casts "Firdoch Core"
    Then Alice has no mana in her mana pool
    And Alice has priority

  @answered @model-labelled @proves:eldrazi-temple
  Scenario: Alice can activate ability 2 of Firdoch Core
    Given Alice controls "Eldrazi Temple", 2 "Firdoch Core"
    Then Alice can activate ability 2 of "Firdoch Core"

  @answered @model-labelled @proves:eldrazi-temple
  Scenario: After Alice taps Eldrazi Temple for {C}{C} and Alice casts Rod of Ruin, Alice cannot activate Rod of Ruin because of cost
    Given Alice controls "Eldrazi Temple", 4 "Forest", "Firdoch Core", "Mountain"
    And Alice has "Rod of Ruin", "Seal of Fire" in hand
    When Alice casts "Seal of Fire"
    And Alice taps "Eldrazi Temple" for {C}{C}
    And the stack resolves
    And Alice casts "Rod of Ruin"
    And the stack resolves
    Then Alice cannot activate "Rod of Ruin" because of cost
