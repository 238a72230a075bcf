Feature: Nullpriest of Oblivion

  @answered @model-labelled @proves:nullpriest-of-oblivion
  Scenario: Nullpriest of Oblivion has menace
    Given Alice controls "Nullpriest of Oblivion"
    Then "Nullpriest of Oblivion" has kicker
    And "Nullpriest of Oblivion" has lifelink
    And "Nullpriest of Oblivion" has menace

  @answered @model-labelled @proves:nullpriest-of-oblivion
  Scenario: After Alice casts Nullpriest of Oblivion using kicker, Alice controls 6 tapped lands
    Given Alice controls 6 "Swamp"
    And Alice has "Nullpriest of Oblivion" in hand
    And Alice has "Merfolk of the Pearl Trident", "Grizzly Bears" in graveyard
    And Bob has "Air Elemental" in graveyard
    Then Alice can cast "Nullpriest of Oblivion" using kicker
    When Alice casts "Nullpriest of Oblivion" using kicker
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Air Elemental" in graveyard
    When Alice answers "target" with "Grizzly Bears" in graveyard
    Then Alice controls 1 "Grizzly Bears"
    And Alice controls 6 tapped lands

  @answered @model-labelled @proves:nullpriest-of-oblivion
  Scenario: After Alice casts Nullpriest of Oblivion and Bob casts Boomerang, Alice can cast Nullpriest of Oblivion
    Given Alice controls 4 "Swamp"
    And Alice has "Nullpriest of Oblivion" in hand
    And Alice has "Scathe Zombies" in graveyard
    And Bob controls 2 "Island"
    And Bob has "Boomerang" in hand
    When Alice casts "Nullpriest of Oblivion"
    And the top of the stack resolves
    And Bob casts "Boomerang" targeting "Nullpriest of Oblivion"
    And the top of the stack resolves
    Then Alice can cast "Nullpriest of Oblivion"

  @answered @model-labelled @proves:nullpriest-of-oblivion
  Scenario: After Alice casts Nullpriest of Oblivion using kicker, Alice cannot answer target with Reach Through Mists in graveyard
    Given Alice controls 6 "Swamp", "Servo Token of Servo Exhibition"
    And Alice has "Nullpriest of Oblivion" in hand
    And Alice has "Reach Through Mists", "Watchwolf", "Hill Giant" in graveyard
    And Bob controls "Isamaru, Hound of Konda", "Watchwolf"
    When Alice attacks with "Servo Token"
    And Bob blocks "Servo Token" with "Isamaru, Hound of Konda", "Watchwolf"
    And combat ends
    And Alice answers "combat-damage" with 1 to Bob's "Watchwolf"
    And Alice casts "Nullpriest of Oblivion" using kicker
    And the stack resolves
    Then Alice cannot answer "target" with "Reach Through Mists" in graveyard
