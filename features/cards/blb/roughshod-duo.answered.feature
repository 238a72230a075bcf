Feature: Roughshod Duo

  @answered @model-labelled @proves:roughshod-duo
  Scenario: After Alice casts Roughshod Duo and Alice casts Angel's Mercy, Alice is asked target
    Given Alice controls 10 "Mountain", "Grizzly Bears", 2 "Plains"
    And Alice has "Roughshod Duo", "Lava Axe", "Angel's Mercy" in hand
    And Bob controls "Ancient Brontodon", 5 "Mountain"
    And Bob has "Lava Axe" in hand
    When Alice casts "Roughshod Duo"
    And the stack resolves
    Then "Roughshod Duo" has trample
    When Alice casts "Lava Axe" targeting Bob
    Then Alice is asked "target"
    And Alice cannot answer "target" with Alice's tapped "Mountain"
    And Alice cannot answer "target" with "Ancient Brontodon"
    When Alice answers "target" with "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 3/3
    And "Grizzly Bears" has trample
    When the game advances to Bob's precombat main phase
    Then "Grizzly Bears" is 2/2
    When Bob casts "Lava Axe" targeting Bob
    And Alice casts "Angel's Mercy"
    Then Alice is asked "target"

  @answered @model-labelled @proves:roughshod-duo
  Scenario: After Alice casts Roughshod Duo and Alice casts Reach Through Mists, Roughshod Duo is 4/3
    Given Alice controls 5 "Mountain", 2 "Plains", "Island"
    And Alice has "Roughshod Duo", "Angel's Mercy", "Reach Through Mists" in hand
    When Alice casts "Roughshod Duo"
    And the stack resolves
    And Alice casts "Angel's Mercy"
    And Alice casts "Reach Through Mists"
    And the stack resolves
    Then "Roughshod Duo" is 4/3

  @answered @model-labelled @proves:roughshod-duo
  Scenario: After Alice casts Reach Through Mists, Roughshod Duo is 4/3
    Given Alice controls "Roughshod Duo", 2 "Mountain", 2 "Plains", "Island"
    And Alice has "Angel's Mercy", "Reach Through Mists" in hand
    When Alice casts "Angel's Mercy"
    And Alice casts "Reach Through Mists"
    And the stack resolves
    Then "Roughshod Duo" is 4/3

  @answered @model-labelled @proves:roughshod-duo
  Scenario: After Alice casts Divination, Roughshod Duo is 3/2
    Given Alice controls "Roughshod Duo", 2 "Mountain", "Island"
    And Alice has "Divination" in hand
    When Alice casts "Divination"
    And the stack resolves
    Then "Roughshod Duo" is 3/2

  @answered @model-labelled @proves:roughshod-duo
  Scenario: After Alice casts Roughshod Duo and Bob casts Utter End, Bob has 1 Utter End in graveyard
    Given Alice controls 5 "Mountain", "Island"
    And Alice has "Roughshod Duo", "Divination" in hand
    And Bob controls "Craw Wurm", 2 "Island", "Plains", "Swamp"
    And Bob has "Utter End" in hand
    When Alice casts "Roughshod Duo"
    And the stack resolves
    And Alice casts "Divination"
    And Bob casts "Utter End" targeting "Craw Wurm"
    And the top of the stack resolves
    Then Bob has 1 "Utter End" in graveyard
    And Alice has priority

  @answered @model-labelled @proves:roughshod-duo
  Scenario: After Alice casts Reach Through Mists, Alice has priority
    Given Alice controls "Roughshod Duo", "Obsianus Golem", "Island"
    And Alice has "Reach Through Mists" in hand
    And Bob controls "Obsianus Golem", 4 "Island"
    And Bob has 2 "Boomerang" in hand
    When Bob casts "Boomerang" targeting Bob's "Obsianus Golem"
    And Bob casts "Boomerang" targeting Alice's "Obsianus Golem"
    And Alice casts "Reach Through Mists"
    Then Alice has priority
