Feature: Ram Through

  @proves:ram-through
  Scenario: The excess goes to the controller of that creature alone
    Given the players are Alice, Bob and Carol
    And Alice controls "Colossal Dreadmaw", 2 "Forest"
    And Alice has "Ram Through" in hand
    And Carol controls "Grizzly Bears"
    When Alice casts "Ram Through" targeting "Colossal Dreadmaw" then "Grizzly Bears"
    And the stack resolves
    Then Carol has 16 life
    And Bob has 20 life

  @proves:ram-through
  Scenario: The excess goes to the next player too, if the creature is theirs
    Given the players are Alice, Bob and Carol
    And Alice controls "Colossal Dreadmaw", 2 "Forest"
    And Alice has "Ram Through" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Ram Through" targeting "Colossal Dreadmaw" then "Grizzly Bears"
    And the stack resolves
    Then Bob has 16 life
    And Carol has 20 life
