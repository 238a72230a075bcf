Feature: Vial of Dragonfire

  @answered @model-labelled @proves:vial-of-dragonfire
  Scenario: After Alice activates Vial of Dragonfire targeting Craw Wurm, Alice controls 2 tapped lands
    Given Alice controls "Vial of Dragonfire", 2 "Forest", "Craw Wurm"
    Then Alice can activate "Vial of Dragonfire"
    And Alice cannot activate "Vial of Dragonfire" targeting "Vial of Dragonfire"
    When Alice activates "Vial of Dragonfire" targeting "Craw Wurm"
    Then Alice has 1 "Vial of Dragonfire" in graveyard
    When the stack resolves
    Then "Craw Wurm" has 2 damage
    And Alice controls 2 tapped lands

  @answered @model-labelled @proves:vial-of-dragonfire
  Scenario: Alice cannot activate Vial of Dragonfire
    Given Alice controls tapped "Vial of Dragonfire", 2 "Forest"
    And Bob controls "Giant Spider"
    Then Alice cannot activate "Vial of Dragonfire"
