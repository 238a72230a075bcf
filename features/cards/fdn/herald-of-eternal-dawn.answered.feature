Feature: Herald of Eternal Dawn

  @answered @model-labelled @proves:herald-of-eternal-dawn
  Scenario: After Alice casts Shock targeting Alice, Alice does not lose
    Given Alice controls "Herald of Eternal Dawn", "Mountain"
    And Alice has "Shock" in hand
    And Alice has 2 life
    Then "Herald of Eternal Dawn" has flash
    And "Herald of Eternal Dawn" has flying
    When Alice casts "Shock" targeting Alice
    And the stack resolves
    Then Alice does not lose

  @answered @model-labelled @proves:herald-of-eternal-dawn
  Scenario: After Alice casts Shock targeting Bob, Bob loses
    Given Alice controls "Herald of Eternal Dawn", "Mountain"
    And Alice has "Shock" in hand
    And Bob has 2 life
    When Alice casts "Shock" targeting Bob
    And the stack resolves
    Then Bob loses
