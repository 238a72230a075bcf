Feature: Mischievous Pup

  @answered @model-labelled @proves:mischievous-pup
  Scenario: After Alice casts Mischievous Pup, Mischievous Pup has flash
    Given Alice controls 3 "Plains", "Scathe Zombies"
    And Alice has "Mischievous Pup" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Mischievous Pup"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Grizzly Bears"
    And Alice can answer "target" with nothing
    And Alice cannot answer "target" with "Mischievous Pup"
    And Alice cannot answer "target" with "Plains", "Plains"
    When Alice answers "target" with "Scathe Zombies"
    Then Alice has 1 "Scathe Zombies" in hand
    And "Mischievous Pup" has flash
