Feature: Terror of Mount Velus

  @answered @model-labelled @proves:terror-of-mount-velus
  Scenario: After Alice casts Terror of Mount Velus, Grizzly Bears does not have double strike by Alice's upkeep
    Given Alice controls 7 "Mountain", "Grizzly Bears"
    And Alice has "Terror of Mount Velus" in hand
    And Bob controls "Craw Wurm"
    When Alice casts "Terror of Mount Velus"
    And the stack resolves
    Then "Grizzly Bears" has double strike
    And "Terror of Mount Velus" has flying
    And "Mountain" does not have double strike
    And "Craw Wurm" does not have double strike
    When the game advances to Alice's upkeep
    Then "Terror of Mount Velus" has double strike
    And "Grizzly Bears" does not have double strike
