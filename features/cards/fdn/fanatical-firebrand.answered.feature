Feature: Fanatical Firebrand

  @answered @model-labelled @proves:fanatical-firebrand
  Scenario: After Alice activates Fanatical Firebrand targeting Obsianus Golem, Obsianus Golem has 1 damage
    Given Alice controls "Fanatical Firebrand", "Obsianus Golem"
    Then Alice can activate "Fanatical Firebrand" targeting "Obsianus Golem"
    And "Fanatical Firebrand" has haste
    And Alice can activate "Fanatical Firebrand" targeting Alice
    When Alice activates "Fanatical Firebrand" targeting "Obsianus Golem"
    Then Alice has 1 "Fanatical Firebrand" in graveyard
    When the stack resolves
    Then "Obsianus Golem" has 1 damage

  @answered @model-labelled @proves:fanatical-firebrand
  Scenario: Alice cannot activate Fanatical Firebrand
    Given Alice controls tapped "Fanatical Firebrand"
    Then Alice cannot activate "Fanatical Firebrand"
