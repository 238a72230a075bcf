Feature: Fog Bank

  @answered @model-labelled @proves:fog-bank
  Scenario: After Alice blocks Grizzly Bears with Fog Bank, Alice controls 1 Fog Bank
    Given it is Bob's precombat main phase
    And Alice controls "Fog Bank"
    And Bob controls "Grizzly Bears"
    Then "Fog Bank" has defender
    And "Fog Bank" has flying
    When Bob attacks with "Grizzly Bears"
    And Alice blocks "Grizzly Bears" with "Fog Bank"
    And combat ends
    Then Alice controls 1 "Fog Bank"

  @answered @model-labelled @proves:fog-bank
  Scenario: After Alice casts Giant Growth and Alice casts Soul's Fire, Fog Bank has 3 damage
    Given Alice controls "Fog Bank", 3 "Mountain", "Forest"
    And Alice has "Soul's Fire", "Giant Growth" in hand
    When Alice casts "Giant Growth" targeting "Fog Bank"
    And the stack resolves
    And Alice casts "Soul's Fire" targeting "Fog Bank" then "Fog Bank"
    And the top of the stack resolves
    Then "Fog Bank" has 3 damage
