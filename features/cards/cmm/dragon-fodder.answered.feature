Feature: Dragon Fodder

  @answered @model-labelled @proves:dragon-fodder
  Scenario: After Alice casts Dragon Fodder, Bob controls no Goblin Token
    Given Alice controls 2 "Mountain"
    And Alice has "Dragon Fodder" in hand
    When Alice casts "Dragon Fodder"
    And the stack resolves
    Then Alice controls 2 "Goblin Token"
    And Alice's "Goblin Token" is 1/1
    And Alice's "Goblin Token" is red
    And Bob controls no "Goblin Token"
