Feature: Lavabelly Sliver

  @answered @model-labelled @proves:lavabelly-sliver
  Scenario: After Alice casts Lavabelly Sliver, Bob has 20 life
    Given Alice controls 2 "Plains", "Mountain", "Jace Beleren"
    And Alice has "Lavabelly Sliver" in hand
    When Alice casts "Lavabelly Sliver"
    And the stack resolves
    Then Alice is asked "target"
    And Alice can answer "target" with Bob
    And Alice can answer "target" with Alice
    And Alice can answer "target" with "Jace Beleren"
    And Alice cannot answer "target" with "Plains"
    When Alice answers "target" with "Jace Beleren"
    Then Alice has 21 life
    And "Jace Beleren" has 2 loyalty counters
    And Bob has 20 life

  @answered @model-labelled @proves:lavabelly-sliver
  Scenario: After Alice casts Lavabelly Sliver, Nyxborn Courser has no abilities
    Given Alice controls 2 "Plains", "Mountain", "Nyxborn Courser"
    And Alice has "Lavabelly Sliver" in hand
    When Alice casts "Lavabelly Sliver"
    And the stack resolves
    And Alice answers "target" with Bob
    Then "Nyxborn Courser" has no abilities

  @answered @model-labelled @proves:lavabelly-sliver
  Scenario: Metallic Sliver has no abilities
    Given Alice controls "Lavabelly Sliver"
    And Bob controls "Metallic Sliver"
    Then "Metallic Sliver" has no abilities
