Feature: Temur Battle Rage

  @answered @model-labelled @proves:temur-battle-rage
  Scenario: After Alice casts Temur Battle Rage targeting Hill Giant, Hill Giant does not have trample by Bob's upkeep
    Given Alice controls 2 "Mountain", "Air Elemental"
    And Alice has "Temur Battle Rage" in hand
    And Bob controls "Hill Giant"
    Then Alice cannot cast "Temur Battle Rage" targeting "Mountain"
    When Alice casts "Temur Battle Rage" targeting "Hill Giant"
    And the stack resolves
    Then "Hill Giant" has trample
    And "Hill Giant" has double strike
    And "Air Elemental" does not have double strike
    And "Air Elemental" does not have trample
    When the game advances to Bob's upkeep
    Then "Hill Giant" does not have double strike
    And "Hill Giant" does not have trample

  @answered @model-labelled @proves:temur-battle-rage
  Scenario: After Alice casts Temur Battle Rage targeting Watchwolf, Watchwolf does not have trample
    Given Alice controls 2 "Mountain", "Watchwolf"
    And Alice has "Temur Battle Rage" in hand
    And Bob controls "Craw Wurm"
    When Alice casts "Temur Battle Rage" targeting "Watchwolf"
    And the stack resolves
    Then "Watchwolf" does not have trample

  @answered @model-labelled @proves:temur-battle-rage
  Scenario: After Alice casts Temur Battle Rage targeting Soldier Token, Soldier Token does not have trample
    Given Alice controls 2 "Mountain", "Soldier Token of Raise the Alarm", "Wall of Stone"
    And Alice has "Temur Battle Rage" in hand
    When Alice casts "Temur Battle Rage" targeting "Soldier Token"
    And the stack resolves
    Then "Soldier Token" does not have trample
