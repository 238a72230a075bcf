Feature: Youthful Valkyrie

  @answered @model-labelled @proves:youthful-valkyrie
  Scenario: After Alice casts Firdoch Core, Youthful Valkyrie is 2/4
    Given it is Bob's precombat main phase
    And Alice controls "Youthful Valkyrie", 3 "Plains"
    And Alice has "Firdoch Core" in hand
    And Bob controls 3 "Plains"
    And Bob has "Firdoch Core" in hand
    Then "Youthful Valkyrie" has flying
    When Bob casts "Firdoch Core"
    And the game advances to Alice's precombat main phase
    Then "Youthful Valkyrie" is 1/3
    When Alice casts "Firdoch Core"
    And the stack resolves
    Then "Youthful Valkyrie" is 2/4

  @answered @model-labelled @proves:youthful-valkyrie
  Scenario: After Alice casts Raise the Alarm, Youthful Valkyrie is 1/3
    Given Alice controls "Youthful Valkyrie", 2 "Plains"
    And Alice has "Raise the Alarm" in hand
    When Alice casts "Raise the Alarm"
    And the stack resolves
    Then "Youthful Valkyrie" is 1/3

  @answered @model-labelled @proves:youthful-valkyrie
  Scenario: After Alice casts Youthful Valkyrie, Youthful Valkyrie is 1/3
    Given Alice controls 2 "Plains"
    And Alice has "Youthful Valkyrie" in hand
    When Alice casts "Youthful Valkyrie"
    And the stack resolves
    Then "Youthful Valkyrie" is 1/3
