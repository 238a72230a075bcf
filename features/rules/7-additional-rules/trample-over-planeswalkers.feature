Feature: Trample over planeswalkers

  Background:
    Given Bob controls "Saheeli Rai"

  @cr:702.19c
  Scenario: What exceeds the loyalty may go to the player
    Given Alice controls "Thrasta, Tempest's Roar"
    When Alice attacks "Saheeli Rai" with "Thrasta, Tempest's Roar"
    And combat ends
    Then Alice cannot answer "combat-damage" with 2 to "Saheeli Rai", 5 to Bob
    And Alice can answer "combat-damage" with 7 to "Saheeli Rai"
    When Alice answers "combat-damage" with 3 to "Saheeli Rai", 4 to Bob
    Then Bob has 16 life
    And Bob has "Saheeli Rai" in his graveyard

  @cr:702.19c
  Scenario: Blockers come first, then the planeswalker, then the player
    Given Alice controls "Thrasta, Tempest's Roar"
    And Bob controls "Grizzly Bears"
    When Alice attacks "Saheeli Rai" with "Thrasta, Tempest's Roar"
    And Bob blocks "Thrasta, Tempest's Roar" with "Grizzly Bears"
    And combat ends
    Then Alice cannot answer "combat-damage" with 1 to "Grizzly Bears", 3 to "Saheeli Rai", 3 to Bob
    And Alice cannot answer "combat-damage" with 2 to "Grizzly Bears", 2 to "Saheeli Rai", 3 to Bob
    And Alice can answer "combat-damage" with 5 to "Grizzly Bears", 2 to "Saheeli Rai"
    When Alice answers "combat-damage" with 2 to "Grizzly Bears", 3 to "Saheeli Rai", 2 to Bob
    Then Bob has 18 life

  @cr:702.19c
  Scenario: Another attacker's damage counts toward the loyalty
    Given Alice controls "Thrasta, Tempest's Roar", "Grizzly Bears"
    And Alice will answer "combat-damage" with 1 to "Saheeli Rai", 6 to Bob
    When Alice attacks "Saheeli Rai" with "Thrasta, Tempest's Roar", "Grizzly Bears"
    And combat ends
    Then Bob has 14 life

  @cr:702.19c
  Scenario: Against a player it is ordinary trample
    Given the card:
      """
      CARD Stamper
      COST G
      TYPE Creature
      PT 7/7
      KEYWORD trample-over-planeswalkers
      END
      """
    And Alice controls "Stamper"
    And Bob controls "Grizzly Bears"
    And Alice will answer "combat-damage" with 2 to "Grizzly Bears", 5 to Bob
    When Alice attacks Bob with "Stamper"
    And Bob blocks "Stamper" with "Grizzly Bears"
    And combat ends
    Then Bob has 15 life
    And "Saheeli Rai" has 3 loyalty

  @cr:702.19d
  Scenario: With its blocker gone, the planeswalker still comes before the player
    Given Alice controls "Thrasta, Tempest's Roar"
    And Bob controls "Grizzly Bears"
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    When Alice attacks "Saheeli Rai" with "Thrasta, Tempest's Roar"
    And Bob blocks "Thrasta, Tempest's Roar" with "Grizzly Bears"
    And Alice casts "Lightning Bolt" targeting "Grizzly Bears"
    And combat ends
    Then Alice cannot answer "combat-damage" with 7 to Bob
    When Alice answers "combat-damage" with 3 to "Saheeli Rai", 4 to Bob
    Then Bob has 16 life

  @cr:702.19e @cr:702.19f
  Scenario: With the planeswalker gone it hits the player, and plain trample doesn't
    Given Alice controls "Thrasta, Tempest's Roar", "Mountain", "War Mammoth"
    And Alice has "Lightning Bolt" in hand
    When Alice attacks "Saheeli Rai" with "Thrasta, Tempest's Roar", "War Mammoth"
    And Alice casts "Lightning Bolt" targeting "Saheeli Rai"
    And the stack resolves
    Then "Thrasta, Tempest's Roar" is not attacking Bob
    When combat ends
    Then Bob has 13 life

  @cr:702.19e
  Scenario: With the planeswalker gone, a blocker still needs lethal damage
    Given Alice controls "Thrasta, Tempest's Roar"
    And Bob controls "Grizzly Bears"
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    When Alice attacks "Saheeli Rai" with "Thrasta, Tempest's Roar"
    And Bob blocks "Thrasta, Tempest's Roar" with "Grizzly Bears"
    And Alice casts "Lightning Bolt" targeting "Saheeli Rai"
    And combat ends
    Then Alice cannot answer "combat-damage" with 1 to "Grizzly Bears", 6 to Bob
    When Alice answers "combat-damage" with 2 to "Grizzly Bears", 5 to Bob
    Then Bob has 15 life
