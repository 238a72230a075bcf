Feature: Taunting Sliver

  @answered @model-labelled @proves:taunting-sliver
  Scenario: After Alice casts Taunting Sliver, Craw Wurm is goaded
    Given Alice controls 4 "Island"
    And Alice has "Taunting Sliver" in hand
    And Bob controls "Firdoch Core", "Hill Giant", "Craw Wurm"
    When Alice casts "Taunting Sliver"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Firdoch Core"
    And Alice cannot answer "target" with "Taunting Sliver"
    When Alice answers "target" with "Craw Wurm"
    Then "Craw Wurm" is goaded

  @answered @model-labelled @proves:taunting-sliver
  Scenario: After Alice casts Taunting Sliver, Metallic Sliver is goaded
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Island"
    And Alice has "Taunting Sliver" in hand
    And Bob controls "Metallic Sliver"
    When Alice casts "Taunting Sliver"
    And the stack resolves
    Then "Metallic Sliver" is goaded

  @answered @model-labelled @proves:taunting-sliver
  Scenario: After Alice casts Taunting Sliver, Metallic Sliver has no abilities
    Given Alice controls 4 "Island", "Craw Wurm"
    And Alice has "Taunting Sliver" in hand
    And Bob controls "Metallic Sliver"
    When Alice casts "Taunting Sliver"
    And the stack resolves
    Then "Craw Wurm" has no abilities
    And "Metallic Sliver" has no abilities
