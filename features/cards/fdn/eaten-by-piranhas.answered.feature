Feature: Eaten by Piranhas

  @answered @model-labelled @proves:eaten-by-piranhas
  Scenario: After Alice casts Eaten by Piranhas targeting Hill Giant, Alice controls 1 Hill Giant
    Given Alice controls "Hill Giant", 2 "Island"
    And Alice has "Eaten by Piranhas" in hand
    Then Alice cannot cast "Eaten by Piranhas" targeting "Island"
    And Alice can cast "Eaten by Piranhas" targeting "Hill Giant"
    When Alice casts "Eaten by Piranhas" targeting "Hill Giant"
    And the stack resolves
    Then "Hill Giant" is 1/1
    And "Hill Giant" is a Skeleton
    And "Hill Giant" is black
    And "Eaten by Piranhas" has flash
    And Alice controls 1 "Hill Giant"

  @answered @model-labelled @proves:eaten-by-piranhas
  Scenario: Air Elemental does not have flying
    Given Alice controls "Air Elemental", "Eaten by Piranhas"
    And "Eaten by Piranhas" is attached to "Air Elemental"
    Then "Air Elemental" does not have flying

  @answered @model-labelled @proves:eaten-by-piranhas
  Scenario: Nyxborn Courser is not an enchantment
    Given Alice controls "Eaten by Piranhas"
    And Bob controls "Nyxborn Courser"
    And "Eaten by Piranhas" is attached to "Nyxborn Courser"
    Then "Nyxborn Courser" is not an enchantment
