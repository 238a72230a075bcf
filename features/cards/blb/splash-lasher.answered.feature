Feature: Splash Lasher

  @answered @model-labelled @proves:splash-lasher
  Scenario: After Alice casts Splash Lasher using offspring, Alice controls 1 tapped creature
    Given Alice controls 6 "Island", "Enormous Baloth"
    And Alice has "Splash Lasher" in hand
    And Bob controls "Fire Elemental"
    Then Alice can cast "Splash Lasher" using offspring
    When Alice casts "Splash Lasher" using offspring
    And the stack resolves
    Then Alice is asked "order-triggers"
    When Alice answers "order-triggers" with "Splash Lasher", "Splash Lasher"
    Then Alice is asked "target"
    And Alice can answer "target" with nothing
    And Alice cannot answer "target" with "Island"
    And Alice cannot answer "target" with "Enormous Baloth", "Fire Elemental"
    When Alice answers "target" with "Enormous Baloth"
    And Alice answers "target" with "Fire Elemental"
    Then "Enormous Baloth" has 1 stun counters
    And Alice controls 6 tapped lands
    And Alice controls 1 tapped creature
