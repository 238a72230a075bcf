Feature: Finch Formation

  @answered @model-labelled @proves:finch-formation
  Scenario: Finch Formation has flying
    Given Alice controls "Finch Formation"
    Then "Finch Formation" has offspring
    And "Finch Formation" has flying

  @answered @model-labelled @proves:finch-formation
  Scenario: After Alice casts Finch Formation using offspring, Fire Elemental does not have flying by Bob's upkeep
    Given Alice controls 6 "Island", "Fire Elemental"
    And Alice has "Finch Formation" in hand
    And Bob controls "Drake Token of Talrand's Invocation"
    Then Alice can cast "Finch Formation" using offspring
    When Alice casts "Finch Formation" using offspring
    And the stack resolves
    Then Alice is asked "order-triggers"
    When Alice answers "order-triggers" with "Finch Formation", "Finch Formation"
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Island"
    And Alice cannot answer "target" with "Drake Token"
    When Alice answers "target" with "Finch Formation"
    And Alice answers "target" with "Fire Elemental"
    Then Alice controls 6 tapped lands
    And "Fire Elemental" has flying
    When the game advances to Bob's upkeep
    Then "Fire Elemental" does not have flying
