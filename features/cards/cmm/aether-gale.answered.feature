Feature: Aether Gale

  @answered @model-labelled @proves:aether-gale
  Scenario: After Alice casts Aether Gale targeting Dark Heart of the Wood, Air Elemental, 3 Hill Giant, Grizzly Bears, Alice has 1 Dark Heart of the Wood in hand
    Given Alice controls 5 "Island", "Dark Heart of the Wood", "Air Elemental"
    And Alice has "Aether Gale" in hand
    And Bob controls 3 "Hill Giant", "Grizzly Bears"
    Then Alice can cast "Aether Gale" targeting "Dark Heart of the Wood", "Air Elemental", 3 "Hill Giant", "Grizzly Bears"
    And Alice cannot cast "Aether Gale" targeting 5 "Island", "Dark Heart of the Wood"
    When Alice casts "Aether Gale" targeting "Dark Heart of the Wood", "Air Elemental", 3 "Hill Giant", "Grizzly Bears"
    And the stack resolves
    Then Alice has 1 "Dark Heart of the Wood" in hand
