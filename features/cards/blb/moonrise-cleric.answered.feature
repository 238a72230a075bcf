Feature: Moonrise Cleric

  @answered @model-labelled @proves:moonrise-cleric
  Scenario: After Alice attacks with Moonrise Cleric, Bob has 20 life
    Given Alice controls "Moonrise Cleric"
    Then "Moonrise Cleric" has flying
    When Alice attacks with "Moonrise Cleric"
    And the stack resolves
    Then Alice has 21 life
    And Bob has 20 life
    And Alice has priority
