Feature: Scavenger Grounds

  @answered @model-labelled @proves:scavenger-grounds
  Scenario: After Alice taps Scavenger Grounds for {C} and Alice activates ability 2 of Scavenger Grounds, Alice cannot activate ability 2 of Scavenger Grounds because of cost by Alice's precombat main phase
    Given Alice controls "Scavenger Grounds", "Forest", "Survivors' Encampment"
    Then Alice can activate ability 2 of "Scavenger Grounds"
    And Alice can tap "Scavenger Grounds" for {C}
    When Alice taps "Scavenger Grounds" for {C}
    Then Bob has no mana in his mana pool
    And Alice has {C} in her mana pool
    When the game advances to Alice's precombat main phase
    And Alice activates ability 2 of "Scavenger Grounds"
    Then Alice is asked "sacrifice"
    And Alice cannot answer "sacrifice" with "Forest"
    When Alice answers "sacrifice" with "Survivors' Encampment"
    And the game advances to Alice's precombat main phase
    Then Alice has 1 "Survivors' Encampment" in exile
    And Alice cannot activate ability 2 of "Scavenger Grounds" because of cost
