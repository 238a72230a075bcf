Feature: Confiscate

  @answered @model-labelled @proves:confiscate
  Scenario: Confiscate has enchant
    Given Alice controls "Confiscate"
    And Bob controls "Hill Giant"
    And "Confiscate" is attached to Bob's "Hill Giant"
    Then "Confiscate" is attached to Alice's "Hill Giant"
    And "Confiscate" has enchant
