Feature: Archon of Sun's Grace

  @answered @model-labelled @proves:archon-of-suns-grace
  Scenario: After Alice casts Seal of Removal, Alice's Pegasus Token has flying
    Given Alice controls "Archon of Sun's Grace", "Drake Token of Talrand's Invocation", "Island"
    And Alice has "Seal of Removal" in hand
    And Bob controls "Armored Pegasus"
    Then "Armored Pegasus" does not have lifelink
    And "Archon of Sun's Grace" has flying
    And "Archon of Sun's Grace" has lifelink
    And "Drake Token" does not have lifelink
    When Alice casts "Seal of Removal"
    And the stack resolves
    Then Alice controls 1 "Pegasus Token"
    And Alice's "Pegasus Token" is 2/2
    And Alice's "Pegasus Token" is white
    And Alice's "Pegasus Token" has lifelink
    And Bob controls no "Pegasus Token"
    And Alice's "Pegasus Token" has flying

  @answered @model-labelled @proves:archon-of-suns-grace
  Scenario: Firdoch Core does not have lifelink
    Given Alice controls "Archon of Sun's Grace", "Firdoch Core"
    Then "Firdoch Core" does not have lifelink

  @answered @model-labelled @proves:archon-of-suns-grace
  Scenario: After Bob casts Dark Heart of the Wood, Alice controls no Pegasus Token
    Given it is Bob's precombat main phase
    And Alice controls "Archon of Sun's Grace"
    And Bob controls "Swamp", "Forest"
    And Bob has "Dark Heart of the Wood" in hand
    When Bob casts "Dark Heart of the Wood"
    And the stack resolves
    Then Alice controls no "Pegasus Token"
