Feature: Vampire Interloper

  @answered @model-labelled @proves:vampire-interloper
  Scenario: After Bob attacks with Giant Spider, Alice cannot block Giant Spider with Vampire Interloper
    Given it is Bob's precombat main phase
    And Alice controls "Vampire Interloper"
    And Bob controls "Giant Spider"
    Then "Vampire Interloper" has flying
    When Bob attacks with "Giant Spider"
    Then Alice cannot block "Giant Spider" with "Vampire Interloper"
