Feature: Crashing Drawbridge

  @answered @model-labelled @proves:crashing-drawbridge
  Scenario: After Alice activates Crashing Drawbridge, Crashing Drawbridge does not have haste by Alice's precombat main phase
    Given Alice controls "Crashing Drawbridge", "Island"
    And Bob controls "Grizzly Bears"
    Then "Crashing Drawbridge" has defender
    And Alice can activate "Crashing Drawbridge"
    When Alice activates "Crashing Drawbridge"
    And the stack resolves
    Then "Crashing Drawbridge" has haste
    And "Crashing Drawbridge" is tapped
    And "Island" does not have haste
    And "Grizzly Bears" does not have haste
    When the game advances to Alice's precombat main phase
    Then "Crashing Drawbridge" does not have haste
