Feature: Cadaver Imp

  @answered @model-labelled @proves:cadaver-imp
  Scenario: After Alice casts Cadaver Imp, Cadaver Imp has flying
    Given Alice controls 3 "Swamp"
    And Alice has "Cadaver Imp" in hand
    And Alice has "Grizzly Bears" in graveyard
    And Bob has "Obsianus Golem" in graveyard
    When Alice casts "Cadaver Imp"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 1 "Grizzly Bears" in hand
    And "Cadaver Imp" has flying

  @answered @model-labelled @proves:cadaver-imp
  Scenario: After Alice casts Cadaver Imp, Alice is asked may
    Given Alice controls 3 "Swamp"
    And Alice has "Cadaver Imp" in hand
    And Alice has "Lava Spike", "Scathe Zombies" in graveyard
    When Alice casts "Cadaver Imp"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:cadaver-imp
  Scenario: After Alice casts Cadaver Imp, Alice has priority
    Given Alice controls 3 "Swamp"
    And Alice has "Cadaver Imp" in hand
    And Alice has "Scathe Zombies" in graveyard
    When Alice casts "Cadaver Imp"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has priority
