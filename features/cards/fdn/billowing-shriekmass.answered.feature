Feature: Billowing Shriekmass

  @answered @model-labelled @proves:billowing-shriekmass
  Scenario: After Alice casts Billowing Shriekmass, Alice has 7 cards in graveyard
    Given Alice controls 4 "Swamp"
    And Alice has "Billowing Shriekmass" in hand
    And Alice has 3 "Hill Giant", "Savannah Lions" in graveyard
    When Alice casts "Billowing Shriekmass"
    And the stack resolves
    Then "Billowing Shriekmass" is 4/4
    And "Billowing Shriekmass" has flying
    And Bob has 0 cards in graveyard
    And Alice has 7 cards in graveyard

  @answered @model-labelled @proves:billowing-shriekmass
  Scenario: After Alice casts Billowing Shriekmass, Billowing Shriekmass is 2/3
    Given Alice controls 4 "Swamp"
    And Alice has "Billowing Shriekmass" in hand
    And Alice has "Obsianus Golem", 2 "Savannah Lions" in graveyard
    And Bob has "Craw Wurm" in graveyard
    When Alice casts "Billowing Shriekmass"
    And the stack resolves
    Then "Billowing Shriekmass" is 2/3
