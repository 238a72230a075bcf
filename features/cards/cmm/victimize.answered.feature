Feature: Victimize

  @answered @model-labelled @proves:victimize
  Scenario: After Alice casts Victimize targeting Craw Wurm in graveyard, Alice's Grizzly Bears in graveyard, Craw Wurm is tapped
    Given Alice controls 3 "Swamp", "Air Elemental", "Grizzly Bears"
    And Alice has "Victimize" in hand
    And Alice has "Craw Wurm", "Grizzly Bears" in graveyard
    And Bob controls "Hill Giant"
    And Bob has "Grizzly Bears" in graveyard
    Then Alice can cast "Victimize" targeting "Craw Wurm" in graveyard, Alice's "Grizzly Bears" in graveyard
    And Alice cannot cast "Victimize" targeting "Craw Wurm" in graveyard, Bob's "Grizzly Bears" in graveyard
    When Alice casts "Victimize" targeting "Craw Wurm" in graveyard, Alice's "Grizzly Bears" in graveyard
    And the stack resolves
    Then Alice is asked "sacrifice"
    And Alice cannot answer "sacrifice" with "Swamp"
    When Alice answers "sacrifice" with Alice's "Grizzly Bears"
    Then Alice controls 1 "Craw Wurm"
    And Bob controls 1 "Hill Giant"
    And "Craw Wurm" is tapped

  @answered @model-labelled @proves:victimize
  Scenario: Alice cannot cast Victimize
    Given Alice controls 3 "Swamp"
    And Alice has "Victimize" in hand
    And Alice has "Craw Wurm", "Swamp" in graveyard
    Then Alice cannot cast "Victimize"

  @answered @model-labelled @proves:victimize
  Scenario: After Alice casts Victimize targeting Scathe Zombies in graveyard, Obsianus Golem in graveyard, Alice has 1 Scathe Zombies in graveyard
    Given Alice controls 3 "Swamp"
    And Alice has "Victimize" in hand
    And Alice has "Scathe Zombies", "Obsianus Golem" in graveyard
    When Alice casts "Victimize" targeting "Scathe Zombies" in graveyard, "Obsianus Golem" in graveyard
    And the stack resolves
    Then Alice has 1 "Scathe Zombies" in graveyard
