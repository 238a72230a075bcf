Feature: Karn's Bastion

  @answered @model-labelled @proves:karns-bastion
  Scenario: After Alice activates ability 2 of Karn's Bastion, Alice is asked choose
    Given Alice controls "Karn's Bastion", 3 "Forest", "Snow-Covered Forest"
    And "Snow-Covered Forest" has 1 charge counter
    Then Alice can activate ability 2 of "Karn's Bastion"
    And Alice can tap "Karn's Bastion" for {C}
    When Alice activates ability 2 of "Karn's Bastion"
    Then "Snow-Covered Forest" is tapped
    And Alice cannot tap "Karn's Bastion" for {C}
    When the stack resolves
    Then Alice is asked "choose"

  @answered @model-labelled @proves:karns-bastion
  Scenario: After Alice taps Karn's Bastion for {C}, Alice has {C} in her mana pool
    Given Alice controls "Karn's Bastion"
    When Alice taps "Karn's Bastion" for {C}
    Then Bob has no mana in his mana pool
    And Alice has {C} in her mana pool

  @answered @model-labelled @proves:karns-bastion
  Scenario: After Alice activates ability 2 of Karn's Bastion, Alice is asked choose (2)
    Given it is Bob's precombat main phase
    And Alice controls "Karn's Bastion", 4 "Forest", "Hill Giant"
    And "Hill Giant" has 3 charge counters
    When Alice activates ability 2 of "Karn's Bastion"
    And the stack resolves
    Then Alice is asked "choose"
