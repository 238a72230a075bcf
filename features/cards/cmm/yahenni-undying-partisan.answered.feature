Feature: Yahenni, Undying Partisan

  @answered @model-labelled @proves:yahenni-undying-partisan
  Scenario: After Alice activates Yahenni, Undying Partisan, Yahenni, Undying Partisan has indestructible
    Given Alice controls "Yahenni, Undying Partisan", "Grizzly Bears"
    And Bob controls "Pearled Unicorn", 3 "Swamp"
    And Bob has "Murder" in hand
    Then "Yahenni, Undying Partisan" has haste
    And Alice can activate "Yahenni, Undying Partisan"
    When Bob casts "Murder" targeting "Pearled Unicorn"
    And the stack resolves
    Then "Yahenni, Undying Partisan" is 3/3
    When Alice activates "Yahenni, Undying Partisan"
    Then Alice has 1 "Grizzly Bears" in graveyard
    When the stack resolves
    Then "Yahenni, Undying Partisan" is 3/3
    And "Yahenni, Undying Partisan" has indestructible

  @answered @model-labelled @proves:yahenni-undying-partisan
  Scenario: After Alice activates Yahenni, Undying Partisan, Yahenni, Undying Partisan does not have indestructible by Alice's upkeep
    Given Alice controls "Yahenni, Undying Partisan", "Grizzly Bears", "Hill Giant", "Swamp"
    When Alice activates "Yahenni, Undying Partisan"
    Then Alice cannot answer "sacrifice" with "Yahenni, Undying Partisan"
    And Alice cannot answer "sacrifice" with "Swamp"
    When Alice answers "sacrifice" with "Hill Giant"
    And the game advances to Alice's upkeep
    Then "Yahenni, Undying Partisan" does not have indestructible

  @answered @model-labelled @proves:yahenni-undying-partisan
  Scenario: After Alice casts Vindicate targeting Holy Strength, Yahenni, Undying Partisan is 2/2
    Given Alice controls "Yahenni, Undying Partisan", 2 "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    And Bob controls "Grizzly Bears", "Holy Strength"
    And "Holy Strength" is attached to "Grizzly Bears"
    When Alice casts "Vindicate" targeting "Holy Strength"
    And the stack resolves
    Then "Yahenni, Undying Partisan" is 2/2

  @answered @model-labelled @proves:yahenni-undying-partisan
  Scenario: After Carol casts Vindicate targeting Grizzly Bears, Yahenni, Undying Partisan is 3/3
    Given the players are Alice, Bob and Carol
    And it is Carol's precombat main phase
    And Alice controls "Yahenni, Undying Partisan"
    And Bob controls "Grizzly Bears"
    And Carol controls 2 "Plains", "Swamp"
    And Carol has "Vindicate" in hand
    When Carol casts "Vindicate" targeting "Grizzly Bears"
    And the stack resolves
    Then "Yahenni, Undying Partisan" is 3/3
