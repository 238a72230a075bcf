Feature: Wishing Well

  @answered @model-labelled @proves:wishing-well
  Scenario: After Alice activates Wishing Well and Alice casts Cremate, Alice has 1 Cremate in graveyard
    Given Alice controls "Wishing Well", "Swamp"
    And Alice has "Cremate" in hand
    And Alice has "Shock" in graveyard
    And Bob has "Reach Through Mists" in graveyard
    Then Alice can activate "Wishing Well"
    When Alice activates "Wishing Well"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "target"
    When Alice answers "target" with Bob
    Then Alice has 1 "Shock" in exile
    And "Wishing Well" is tapped
    When Alice casts "Cremate" targeting "Reach Through Mists" in graveyard
    And the stack resolves
    Then Alice has 1 "Cremate" in graveyard

  @answered @model-labelled @proves:wishing-well
  Scenario: After Alice activates Wishing Well, Alice is asked may
    Given Alice controls "Wishing Well"
    And Alice has "Bump in the Night", "Giant Growth", "Divination" in graveyard
    And "Wishing Well" has 2 coin counters
    When Alice activates "Wishing Well"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:wishing-well
  Scenario: Alice cannot activate Wishing Well
    Given it is Alice's upkeep
    And Alice controls "Wishing Well"
    Then Alice cannot activate "Wishing Well"

  @answered @model-labelled @proves:wishing-well
  Scenario: After Alice casts Wishing Well and Alice activates Wishing Well, Alice is asked may
    Given Alice controls 4 "Island"
    And Alice has "Wishing Well" in hand
    And Alice has "Reach Through Mists" in graveyard
    And Bob has "Lava Spike" in graveyard
    When Alice casts "Wishing Well"
    And the stack resolves
    And Alice activates "Wishing Well"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:wishing-well
  Scenario: After Alice activates Wishing Well, Alice is asked may (2)
    Given Alice controls "Wishing Well"
    And Alice has "Divination", "Firdoch Core" in graveyard
    And "Wishing Well" has 2 coin counters
    When Alice activates "Wishing Well"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:wishing-well
  Scenario: After Alice activates Wishing Well, Alice is asked may (3)
    Given Alice controls "Wishing Well"
    And Alice has "Divination" in graveyard
    And "Wishing Well" has 2 coin counters
    And "Wishing Well" has 2 charge counters
    When Alice activates "Wishing Well"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:wishing-well
  Scenario: After Alice activates Wishing Well and Bob casts Boomerang, Wishing Well triggered 0 times
    Given Alice controls "Wishing Well"
    And Bob controls 2 "Island"
    And Bob has "Boomerang" in hand
    When Alice activates "Wishing Well"
    And Bob casts "Boomerang" targeting "Wishing Well"
    And the top of the stack resolves
    And the top of the stack resolves
    Then "Wishing Well" triggered 0 times
