Feature: Spiteful Sliver

  @answered @model-labelled @proves:spiteful-sliver
  Scenario: After Alice casts Shock targeting Spiteful Sliver, Jace Beleren has 1 loyalty counters
    Given Alice controls "Spiteful Sliver", "Jace Beleren", "Mountain"
    And Alice has "Shock" in hand
    When Alice casts "Shock" targeting "Spiteful Sliver"
    And the stack resolves
    Then Alice is asked "target"
    And Alice can answer "target" with Bob
    And Alice can answer "target" with Alice
    And Alice can answer "target" with "Jace Beleren"
    And Alice cannot answer "target" with "Mountain"
    When Alice answers "target" with "Jace Beleren"
    Then "Jace Beleren" has 1 loyalty counters

  @answered @model-labelled @proves:spiteful-sliver
  Scenario: After Alice blocks Bob's Metallic Sliver with Metallic Sliver, Alice is asked target
    Given it is Bob's precombat main phase
    And Alice controls "Spiteful Sliver", "Metallic Sliver", "Jace Beleren"
    And Bob controls "Metallic Sliver"
    When Bob attacks "Jace Beleren" with "Metallic Sliver"
    And Alice blocks Bob's "Metallic Sliver" with "Metallic Sliver"
    And combat ends
    Then Alice is asked "target"

  @answered @model-labelled @proves:spiteful-sliver
  Scenario: Savannah Lions has no abilities
    Given Alice controls "Spiteful Sliver", "Savannah Lions"
    Then "Savannah Lions" has no abilities
