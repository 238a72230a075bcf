Feature: Raging Redcap

  @answered @model-labelled @proves:raging-redcap
  Scenario: After Alice casts Raging Redcap, Raging Redcap has double strike
    Given Alice controls 3 "Mountain"
    And Alice has "Raging Redcap" in hand
    When Alice casts "Raging Redcap"
    And the stack resolves
    Then "Raging Redcap" has double strike
