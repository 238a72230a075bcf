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

  @answered @model-labelled @proves:coruscation-mage
  Scenario: After Alice casts Nyxborn Courser, Bob has 20 life
    Given Alice controls "Coruscation Mage", 3 "Plains"
    And Alice has "Nyxborn Courser" in hand
    When Alice casts "Nyxborn Courser"
    And the stack resolves
    Then Bob has 20 life

  @answered @model-labelled @proves:coruscation-mage
  Scenario: After Alice casts Firdoch Core, Alice has 21 life
    Given Alice controls "Coruscation Mage", 3 "Mountain", "Lifelink"
    And Alice has "Firdoch Core" in hand
    And "Lifelink" is attached to "Coruscation Mage"
    When Alice casts "Firdoch Core"
    And the stack resolves
    Then Alice has 21 life

  @answered @model-labelled @proves:coruscation-mage
  Scenario: After Alice casts Coruscation Mage and Bob casts Greed, Bob has 20 life
    Given Alice controls 2 "Mountain"
    And Alice has "Coruscation Mage" in hand
    And Bob controls 4 "Swamp"
    And Bob has "Greed" in hand
    When Alice casts "Coruscation Mage"
    And the game advances to Bob's precombat main phase
    And Bob casts "Greed"
    And the stack resolves
    Then Bob has 20 life
