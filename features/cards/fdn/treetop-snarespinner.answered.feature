Feature: Treetop Snarespinner

  @answered @model-labelled @proves:treetop-snarespinner
  Scenario: After Alice activates Treetop Snarespinner targeting Treetop Snarespinner, Alice controls 3 tapped lands
    Given Alice controls "Treetop Snarespinner", 6 "Forest"
    And Bob controls "Soldier Token of Raise the Alarm"
    Then Alice can activate "Treetop Snarespinner" targeting "Treetop Snarespinner"
    And "Treetop Snarespinner" has reach
    And "Treetop Snarespinner" has deathtouch
    And Alice cannot activate "Treetop Snarespinner" targeting "Forest"
    And Alice cannot activate "Treetop Snarespinner" targeting "Soldier Token"
    When Alice activates "Treetop Snarespinner" targeting "Treetop Snarespinner"
    Then Alice cannot activate "Treetop Snarespinner"
    When the stack resolves
    Then "Treetop Snarespinner" is 2/5
    And Alice controls 3 tapped lands
