Feature: Volley Veteran

  @answered @model-labelled @proves:volley-veteran
  Scenario: After Alice casts Volley Veteran, Bob controls 1 Craw Wurm
    Given Alice controls 3 "Mountain", "Firdoch Core"
    And Alice has "Volley Veteran" in hand
    And Bob controls "Craw Wurm", "Goblin Token of Dragon Fodder", 2 "Firdoch Core"
    When Alice casts "Volley Veteran"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with Bob's "Firdoch Core"
    And Alice cannot answer "target" with "Volley Veteran"
    When Alice answers "target" with "Craw Wurm"
    Then "Craw Wurm" has 2 damage
    And Bob controls 1 "Craw Wurm"

  @answered @model-labelled @proves:volley-veteran
  Scenario: After Alice casts Volley Veteran, Craw Wurm has 1 damage
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Mountain"
    And Alice has "Volley Veteran" in hand
    And Bob controls "Craw Wurm"
    When Alice casts "Volley Veteran"
    And the stack resolves
    Then "Craw Wurm" has 1 damage
