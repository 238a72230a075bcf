Feature: Rapacious Dragon

  @answered @model-labelled @proves:rapacious-dragon
  Scenario: After Alice casts Rapacious Dragon, Bob controls no Treasure Token
    Given Alice controls 5 "Mountain"
    And Alice has "Rapacious Dragon" in hand
    When Alice casts "Rapacious Dragon"
    And the stack resolves
    Then Alice controls 2 "Treasure Token"
    And "Rapacious Dragon" has flying
    And Bob controls no "Treasure Token"
