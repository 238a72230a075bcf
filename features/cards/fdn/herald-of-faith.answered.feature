Feature: Herald of Faith

  @answered @model-labelled @proves:herald-of-faith
  Scenario: After Alice attacks with Herald of Faith, Bob has 20 life
    Given Alice controls "Herald of Faith"
    Then "Herald of Faith" has flying
    When Alice attacks with "Herald of Faith"
    And the stack resolves
    Then Alice has 22 life
    And Bob has 20 life
    And Alice has priority
