Feature: Swift Response

  @answered @model-labelled @proves:swift-response
  Scenario: After Alice casts Swift Response targeting Savannah Lions, Bob has 1 Savannah Lions in graveyard
    Given Alice controls 2 "Plains", "Grizzly Bears"
    And Alice has "Swift Response" in hand
    And Bob controls tapped "Circle of Protection: Red", tapped "Savannah Lions"
    Then Alice cannot cast "Swift Response" targeting "Grizzly Bears"
    And Alice cannot cast "Swift Response" targeting "Circle of Protection: Red"
    When Alice casts "Swift Response" targeting "Savannah Lions"
    And the stack resolves
    Then Bob has 1 "Savannah Lions" in graveyard
