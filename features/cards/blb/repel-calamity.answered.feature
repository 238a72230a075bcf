Feature: Repel Calamity

  @answered @model-labelled @proves:repel-calamity
  Scenario: After Alice casts Repel Calamity targeting Giant Spider, Bob has 1 Giant Spider in graveyard
    Given Alice controls 2 "Plains"
    And Alice has "Repel Calamity" in hand
    And Bob controls "Giant Spider", "Grizzly Bears"
    Then Alice can cast "Repel Calamity"
    And Alice cannot cast "Repel Calamity" targeting "Grizzly Bears"
    When Alice casts "Repel Calamity" targeting "Giant Spider"
    And the stack resolves
    Then Bob has 1 "Giant Spider" in graveyard

  @answered @model-labelled @proves:repel-calamity
  Scenario: Alice can cast Repel Calamity
    Given Alice controls 2 "Plains", "Alpine Grizzly"
    And Alice has "Repel Calamity" in hand
    Then Alice can cast "Repel Calamity"

  @answered @model-labelled @proves:repel-calamity
  Scenario: Alice cannot cast Repel Calamity
    Given Alice controls 2 "Plains", "Hill Giant"
    And Alice has "Repel Calamity" in hand
    Then Alice cannot cast "Repel Calamity"
