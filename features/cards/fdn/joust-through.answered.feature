Feature: Joust Through

  @answered @model-labelled @proves:joust-through
  Scenario: After Alice casts Joust Through targeting Craw Wurm, Bob has 20 life
    Given it is Bob's precombat main phase
    And Alice controls "Plains", "Craw Wurm", "Obsianus Golem"
    And Alice has "Joust Through" in hand
    And Bob controls "Savannah Lions"
    Then Alice cannot cast "Joust Through"
    When Bob attacks with "Savannah Lions"
    Then Alice can cast "Joust Through"
    When Alice blocks "Savannah Lions" with "Craw Wurm", "Obsianus Golem"
    Then Alice can cast "Joust Through" targeting "Craw Wurm"
    When Alice casts "Joust Through" targeting "Craw Wurm"
    And the stack resolves
    Then Alice has 21 life
    And "Craw Wurm" has 3 damage
    And Alice controls 1 "Craw Wurm"
    And Bob has 20 life
    And Bob has priority
