Feature: What has happened this turn, in English

  Scenario: A creature that attacks in two combats is one creature, and only the first combat is the first
    Given the card:
      """
      CARD Test Fury
      COST 0
      TYPE Creature
      SUB Ox
      PT 1/1
      ORACLE Vigilance
      ORACLE Whenever this creature attacks, if it's the first combat phase of the turn, after this phase, there is an additional combat phase.
      ORACLE {0}: You gain 1 life. Activate only if you attacked with two or more creatures this turn.
      END
      """
    And Alice controls "Test Fury"
    When Alice attacks with "Test Fury"
    And the stack resolves
    And the game advances to Alice's end of combat
    And the game advances to Alice's beginning of combat
    And Alice attacks with "Test Fury"
    Then the stack is empty
    And Alice cannot activate "Test Fury"
    When combat ends
    Then Bob has 18 life

  Scenario: Players are told apart by what they did
    Given the card:
      """
      CARD Test Levy
      COST 0
      TYPE Sorcery
      ORACLE Each opponent who lost life this turn loses 5 life.
      END
      """
    And the players are Alice, Bob and Carol
    And Alice controls "Prodigal Sorcerer"
    And Alice has "Test Levy" in hand
    When Alice activates "Prodigal Sorcerer" targeting Carol
    And the stack resolves
    And Alice casts "Test Levy"
    And the stack resolves
    Then Bob has 20 life
    And Carol has 14 life

  Scenario: A permanent knows which of its controller's spells it was
    Given the card:
      """
      CARD Test Cleric
      COST 0
      TYPE Creature
      SUB Ox
      PT 1/1
      ORACLE When this creature enters, if it was the second spell you cast this turn, you gain 3 life.
      END
      """
    And Alice has 3 "Test Cleric" in hand
    When Alice casts "Test Cleric"
    And the stack resolves
    Then Alice has 20 life
    When Alice casts "Test Cleric"
    And the stack resolves
    And Alice casts "Test Cleric"
    And the stack resolves
    Then Alice has 23 life

  Scenario: Only earlier spells of the right kind are counted
    Given the card:
      """
      CARD Test Storm
      COST 0
      TYPE Enchantment
      ORACLE Whenever you cast an instant spell, copy it for each other instant spell you've cast before it this turn.
      END
      """
    And Alice controls "Test Storm", 2 "Mountain"
    And Alice has "Mox Jet", 2 "Lightning Bolt" in hand
    When Alice casts "Mox Jet"
    And the stack resolves
    And Alice casts "Lightning Bolt" targeting Bob
    And the stack resolves
    And Alice casts "Lightning Bolt" targeting Bob
    And the stack resolves
    Then Bob has 11 life

  Scenario: A spell that was warped is remembered after it has resolved
    Given the card:
      """
      CARD Test Comet
      COST 5
      TYPE Creature
      SUB Ox
      PT 1/1
      ORACLE Warp {0}
      END
      """
    And the card:
      """
      CARD Test Void
      COST 0
      TYPE Artifact
      ORACLE {0}: You gain 1 life. Activate only if a spell was warped this turn.
      END
      """
    And Alice controls "Test Void"
    And Alice has "Test Comet" in hand
    Then Alice cannot activate "Test Void" because of restriction
    When Alice casts "Test Comet" using warp
    And the stack resolves
    Then Alice can activate "Test Void"

  Scenario: Casts of a commander are counted
    Given the card:
      """
      CARD Test Badge
      COST 0
      TYPE Sorcery
      ORACLE You gain 1 life for each time you've cast your commander from the command zone this game.
      END
      """
    And it is a commander game
    And Alice has "Pia Nalaar" in the command zone
    And Alice has cast "Pia Nalaar" from the command zone 2 times
    And Alice has "Test Badge" in hand
    When Alice casts "Test Badge"
    And the stack resolves
    Then Alice has 42 life

  @cr:120.10
  Scenario: Excess damage takes account of the damage that is marked
    Given the card:
      """
      CARD Test Plunge
      COST 0
      TYPE Instant
      ORACLE Test Plunge deals 5 damage to target creature. You gain life equal to the excess damage dealt this way.
      END
      """
    And Alice has "Test Plunge" in hand
    And Bob controls "Hill Giant"
    And "Hill Giant" has 1 damage
    When Alice casts "Test Plunge" targeting "Hill Giant"
    And the stack resolves
    Then Alice has 23 life

  @cr:120.10
  Scenario: Sources that deal damage together are added up
    Given the card:
      """
      CARD Test Siege
      COST 0
      TYPE Enchantment
      ORACLE Whenever a creature an opponent controls is dealt excess damage, you gain that much life.
      END
      """
    And it is Bob's precombat main
    And Alice controls "Test Siege", "Grizzly Bears", "Craw Wurm"
    And Bob controls "Hill Giant"
    And Bob will answer "combat-damage" with 3 to "Craw Wurm"
    When Bob attacks with "Hill Giant"
    And Alice blocks "Hill Giant" with "Grizzly Bears", "Craw Wurm"
    And combat ends
    Then Alice has 25 life
    And "Test Siege" triggered 1 times

  @cr:120.4a
  Scenario: Excess damage goes to the controller, and with deathtouch all but 1 is excess
    Given the card:
      """
      CARD Test Ram
      COST 0
      TYPE Instant
      ORACLE Target creature you control deals damage equal to its power to target creature you don't control. Excess damage is dealt to that creature's controller instead.
      END
      """
    And the card:
      """
      CARD Test Adder
      COST 0
      TYPE Creature
      SUB Snake
      PT 4/1
      ORACLE Deathtouch
      END
      """
    And the card:
      """
      CARD Test Spill
      COST 0
      TYPE Instant
      ORACLE Test Spill deals 4 damage to target creature. Excess damage is dealt to that creature's controller instead.
      END
      """
    And Alice has "Test Spill", "Test Ram" in hand
    And Alice controls "Test Adder"
    And Bob controls "Grizzly Bears", "Craw Wurm"
    When Alice casts "Test Spill" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob has 18 life
    When Alice casts "Test Ram" targeting "Test Adder", "Craw Wurm"
    And the stack resolves
    Then Bob has 15 life
    And Bob has "Craw Wurm" in graveyard

  Scenario: Damage that is prevented was not dealt this way
    Given the card:
      """
      CARD Test Spark
      COST 0
      TYPE Artifact
      ORACLE {0}: This artifact deals 1 damage to any target. If a player is dealt damage this way, you gain 1 life.
      END
      """
    And the card:
      """
      CARD Test Shield
      COST 0
      TYPE Instant
      ORACLE Prevent all damage that would be dealt to target player this turn.
      END
      """
    And Alice controls "Test Spark"
    And Bob controls "Hill Giant"
    And Alice has "Test Shield" in hand
    When Alice activates "Test Spark" targeting Bob
    And the stack resolves
    And Alice activates "Test Spark" targeting "Hill Giant"
    And the stack resolves
    And Alice casts "Test Shield" targeting Bob
    And the stack resolves
    And Alice activates "Test Spark" targeting Bob
    And the stack resolves
    Then Alice has 21 life
    And Bob has 19 life

  Scenario: A creature that can't be destroyed doesn't die this way
    Given the card:
      """
      CARD Test Cloud
      COST 0
      TYPE Artifact
      ORACLE {0}: Destroy target creature. If that creature dies this way, you gain 1 life.
      END
      """
    And Alice controls "Test Cloud"
    And Bob controls "Hill Giant", "Darksteel Myr"
    When Alice activates "Test Cloud" targeting "Darksteel Myr"
    And the stack resolves
    And Alice activates "Test Cloud" targeting "Hill Giant"
    And the stack resolves
    Then Alice has 21 life

  Scenario: Permanents of one name are counted together
    Given the card:
      """
      CARD Test Atlas
      COST 0
      TYPE Artifact
      ORACLE {0}: You gain 1 life. Activate only if you control three or more lands with the same name.
      END
      """
    And Alice controls "Test Atlas", 2 "Forest", 2 "Island"
    And Alice has "Island" in hand
    Then Alice cannot activate "Test Atlas" because of restriction
    When Alice plays "Island"
    Then Alice can activate "Test Atlas"

  Scenario: The colors of a commander's identity are a cost
    Given the card:
      """
      CARD Test Room
      COST 0
      TYPE Artifact
      ORACLE Pay life equal to the number of colors in your commanders' color identity: Draw a card.
      END
      """
    And it is a commander game
    And Alice has "Depala, Pilot Exemplar" in the command zone
    And Alice controls "Test Room"
    When Alice activates "Test Room"
    And the stack resolves
    Then Alice has 38 life
