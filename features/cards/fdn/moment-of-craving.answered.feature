Feature: Moment of Craving

  @answered @model-labelled @proves:moment-of-craving
  Scenario: After Alice casts Moment of Craving targeting Obsianus Golem, Obsianus Golem is 4/6 by Bob's precombat main phase
    Given Alice controls 2 "Swamp"
    And Alice has "Moment of Craving" in hand
    And Bob controls "Obsianus Golem"
    Then Alice cannot cast "Moment of Craving" targeting "Swamp"
    When Alice casts "Moment of Craving" targeting "Obsianus Golem"
    And the stack resolves
    Then "Obsianus Golem" is 2/4
    And Alice has 22 life
    And Bob has 20 life
    When the game advances to Bob's precombat main phase
    Then "Obsianus Golem" is 4/6
