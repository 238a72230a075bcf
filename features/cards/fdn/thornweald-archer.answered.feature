Feature: Thornweald Archer

  @answered @model-labelled @proves:thornweald-archer
  Scenario: Thornweald Archer has deathtouch
    Given Alice controls "Thornweald Archer"
    Then "Thornweald Archer" has reach
    And "Thornweald Archer" has deathtouch
