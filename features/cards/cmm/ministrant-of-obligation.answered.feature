Feature: Ministrant of Obligation

  @answered @model-labelled @proves:ministrant-of-obligation
  Scenario: Ministrant of Obligation has afterlife 2
    Given Alice controls "Ministrant of Obligation"
    Then "Ministrant of Obligation" has afterlife 2
