Feature: Fencing Ace

  @answered @model-labelled @proves:fencing-ace
  Scenario: Fencing Ace has double strike
    Given Alice controls "Fencing Ace"
    Then "Fencing Ace" has double strike
