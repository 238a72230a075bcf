Feature: Skittering Cicada

  @answered @model-labelled @proves:skittering-cicada
  Scenario: After Bob casts Obsianus Golem, Skittering Cicada is 2/2
    Given Alice controls "Skittering Cicada", 6 "Forest"
    And Alice has "Obsianus Golem" in hand
    And Bob controls 6 "Forest"
    And Bob has "Obsianus Golem" in hand
    Then "Skittering Cicada" has flash
    When Alice casts "Obsianus Golem"
    Then Bob cannot cast "Obsianus Golem"
    When the stack resolves
    Then "Skittering Cicada" is 8/8
    And "Skittering Cicada" has trample
    When the game advances to Bob's precombat main phase
    And Bob casts "Obsianus Golem"
    And the stack resolves
    Then "Skittering Cicada" is 2/2

  @answered @model-labelled @proves:skittering-cicada
  Scenario: After Alice casts Sacred Nectar, Skittering Cicada is 2/2
    Given Alice controls "Skittering Cicada", 4 "Plains", "Island"
    And Alice has "Sacred Nectar", "Merfolk of the Pearl Trident", "Firdoch Core" in hand
    When Alice casts "Sacred Nectar"
    Then Alice can cast "Firdoch Core"
    And Alice cannot cast "Merfolk of the Pearl Trident"
    When the stack resolves
    Then "Skittering Cicada" is 2/2
