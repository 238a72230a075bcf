Feature: Wildheart Invoker

  @answered @model-labelled @proves:wildheart-invoker
  Scenario: After Alice casts Wildheart Invoker and Alice activates Wildheart Invoker, Savannah Lions is 2/1 by Alice's precombat main phase
    Given Alice controls 12 "Forest", "Savannah Lions"
    And Alice has "Wildheart Invoker" in hand
    When Alice casts "Wildheart Invoker"
    And the stack resolves
    Then Alice can activate "Wildheart Invoker"
    And Alice cannot activate "Wildheart Invoker" targeting Alice's tapped "Forest"
    When Alice activates "Wildheart Invoker" targeting "Savannah Lions"
    And the stack resolves
    Then "Savannah Lions" is 7/6
    And Alice controls 12 tapped lands
    And "Savannah Lions" has trample
    When the game advances to Alice's precombat main phase
    Then "Savannah Lions" is 2/1
