Feature: Stickytongue Sentinel

  @answered @model-labelled @proves:stickytongue-sentinel
  Scenario: After Alice casts Stickytongue Sentinel, Stickytongue Sentinel has reach
    Given Alice controls 3 "Forest"
    And Alice has "Stickytongue Sentinel" in hand
    And Bob controls "Savannah Lions"
    When Alice casts "Stickytongue Sentinel"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Savannah Lions"
    And Alice cannot answer "target" with "Stickytongue Sentinel"
    And Alice cannot answer "target" with "Forest", "Forest"
    When Alice answers "target" with "Forest"
    Then Alice has 1 "Forest" in hand
    And "Stickytongue Sentinel" has reach
