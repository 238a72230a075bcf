Feature: Setessan Champion

  @answered @model-labelled @proves:setessan-champion
  Scenario: After Alice casts Setessan Champion and Alice casts Nyxborn Courser, Bob has 0 cards in hand
    Given Alice controls 3 "Forest", 3 "Plains"
    And Alice has "Setessan Champion", "Nyxborn Courser" in hand
    When Alice casts "Setessan Champion"
    And the stack resolves
    And Alice casts "Nyxborn Courser"
    And the stack resolves
    Then "Setessan Champion" is 2/4
    And Alice has 1 cards in hand
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:setessan-champion
  Scenario: After Bob casts Nyxborn Courser, Setessan Champion is 1/3
    Given it is Bob's precombat main phase
    And Alice controls "Setessan Champion"
    And Bob controls 3 "Plains"
    And Bob has "Nyxborn Courser" in hand
    When Bob casts "Nyxborn Courser"
    And the stack resolves
    Then "Setessan Champion" is 1/3
