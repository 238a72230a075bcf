Feature: Havoc Jester

  @answered @model-labelled @proves:havoc-jester
  Scenario: After Alice activates Claws of Gix, Havoc Jester has 1 damage
    Given Alice controls "Havoc Jester", "Grizzly Bears", "Mountain", "Claws of Gix"
    When Alice activates "Claws of Gix"
    And Alice answers "sacrifice" with "Grizzly Bears"
    Then Alice is asked "target"
    And Alice can answer "target" with "Havoc Jester"
    When Alice answers "target" with "Havoc Jester"
    And the stack resolves
    Then "Havoc Jester" has 1 damage

  @answered @model-labelled @proves:havoc-jester
  Scenario: After Bob activates Claws of Gix, Bob has priority
    Given Alice controls "Havoc Jester"
    And Bob controls "Grizzly Bears", "Mountain", "Claws of Gix"
    When Bob activates "Claws of Gix"
    And Bob answers "sacrifice" with "Grizzly Bears"
    Then Bob has priority
