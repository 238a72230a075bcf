Feature: Herald of the Host

  @answered @model-labelled @proves:herald-of-the-host
  Scenario: Herald of the Host has myriad
    Given Alice controls "Herald of the Host"
    Then "Herald of the Host" has flying
    And "Herald of the Host" has vigilance
    And "Herald of the Host" has myriad
