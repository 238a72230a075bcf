Feature: Coruscation Mage

  @answered @model-labelled @proves:coruscation-mage
  Scenario: After Alice casts Dark Heart of the Wood, Alice has 20 life
    Given Alice controls "Coruscation Mage", "Swamp", "Forest"
    And Alice has "Dark Heart of the Wood" in hand
    When Alice casts "Dark Heart of the Wood"
    And the stack resolves
    Then Bob has 19 life
    And Alice has 20 life

  @answered @model-labelled @proves:coruscation-mage
  Scenario: After Alice casts Circle of Protection: Red, Bob has 19 life
    Given the players are Alice, Bob and Carol
    And Alice controls "Coruscation Mage", 2 "Plains"
    And Alice has "Circle of Protection: Red" in hand
    When Alice casts "Circle of Protection: Red"
    And the stack resolves
    Then Carol has 19 life
    And Bob has 19 life

  @answered @model-labelled @proves:coruscation-mage
  Scenario: After Alice casts Coruscation Mage using offspring, Alice controls 4 tapped lands
    Given Alice controls 4 "Mountain"
    And Alice has "Coruscation Mage" in hand
    Then Alice can cast "Coruscation Mage" using offspring
    When Alice casts "Coruscation Mage" using offspring
    And the stack resolves
    Then Alice controls 4 tapped lands
