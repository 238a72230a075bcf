Feature: Mirage Mirror

  @answered @model-labelled @proves:mirage-mirror
  Scenario: After Alice activates Mirage Mirror targeting Obsianus Golem, Alice controls 1 Mirage Mirror by Bob's precombat main phase
    Given Alice controls "Mirage Mirror", 2 "Forest", "Obsianus Golem"
    And Bob controls "Grizzly Bears"
    Then Alice can activate "Mirage Mirror"
    And Alice can activate "Mirage Mirror" targeting "Mirage Mirror"
    And Alice can activate "Mirage Mirror" targeting "Grizzly Bears"
    And Alice can activate "Mirage Mirror" targeting "Forest"
    When Alice activates "Mirage Mirror" targeting "Obsianus Golem"
    Then Alice cannot activate "Mirage Mirror" because of cost
    When the stack resolves
    Then Alice controls 2 "Obsianus Golem"
    When the game advances to Bob's precombat main phase
    Then Alice controls 1 "Mirage Mirror"

  @answered @model-labelled @proves:mirage-mirror
  Scenario: Alice can activate Mirage Mirror targeting Seal of Strength
    Given Alice controls "Mirage Mirror", 2 "Forest", "Seal of Strength"
    And Bob controls "Jace Beleren"
    Then Alice cannot activate "Mirage Mirror" targeting "Jace Beleren"
    And Alice can activate "Mirage Mirror" targeting "Seal of Strength"
