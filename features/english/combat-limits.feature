Feature: Limits on attacks and blocks

  Scenario: Only so many creatures can attack or block
    Given the card:
      """
      CARD Test Arbiter
      COST {1}
      TYPE Enchantment
      ORACLE No more than one creature can attack each combat.
      ORACLE No more than one creature can block each combat.
      END
      """
    And Alice controls "Grizzly Bears", "Hill Giant", "Test Arbiter"
    And Bob controls "Gray Ogre", "Llanowar Elves"
    Then Alice cannot attack with "Grizzly Bears", "Hill Giant" because of restriction
    When Alice attacks with "Hill Giant"
    Then Bob cannot block "Hill Giant" with "Gray Ogre", "Llanowar Elves" because of restriction
    And Bob can block "Hill Giant" with "Gray Ogre"

  Scenario: Under a limit, one of several that must attack is enough
    Given the card:
      """
      CARD Test Arbiter
      COST {1}
      TYPE Enchantment
      ORACLE No more than one creature can attack each combat.
      ORACLE Creatures you control attack each combat if able.
      END
      """
    And Alice controls 12 "Grizzly Bears", "Hill Giant", "Test Arbiter"
    When Alice attacks with "Hill Giant"
    And the game advances to Alice's end step
    Then Bob has 17 life

  Scenario: A limit on attacking you leaves your planeswalkers open
    Given the card:
      """
      CARD Test Crawl
      COST {1}
      TYPE Artifact
      ORACLE No more than one creature can attack you each combat.
      END
      """
    And Alice controls "Grizzly Bears", "Hill Giant"
    And Bob controls "Test Crawl", "Chandra, Torch of Defiance"
    Then Alice cannot attack Bob with "Grizzly Bears", "Hill Giant" because of restriction
    And Alice can attack "Chandra, Torch of Defiance" with "Grizzly Bears", "Hill Giant"

  Scenario: A creature that can only attack alone
    Given the card:
      """
      CARD Test Loner
      COST {1}
      TYPE Creature — Ogre
      PT 3/3
      ORACLE This creature can only attack alone.
      END
      """
    And Alice controls "Grizzly Bears", "Hill Giant", "Test Loner"
    Then Alice cannot attack with "Grizzly Bears", "Test Loner" because of restriction
    And Alice cannot attack with "Test Loner", "Grizzly Bears" because of restriction
    And Alice can attack with "Test Loner"
    And Alice can attack with "Grizzly Bears", "Hill Giant"

  Scenario: What the defending player controls is judged with its own qualities
    Given the card:
      """
      CARD Test Coward
      COST {1}
      TYPE Creature — Orgg
      PT 6/6
      ORACLE This creature can't attack if defending player controls an untapped creature with power 3 or greater.
      END
      """
    And Alice controls "Test Coward", "Craw Wurm"
    And Bob controls "Grizzly Bears", tapped "Hill Giant"
    Then Alice can attack with "Test Coward"

  Scenario: A big untapped defender keeps it home
    Given the card:
      """
      CARD Test Coward
      COST {1}
      TYPE Creature — Orgg
      PT 6/6
      ORACLE This creature can't attack if defending player controls an untapped creature with power 3 or greater.
      END
      """
    And Alice controls "Test Coward"
    And Bob controls "Hill Giant"
    Then Alice cannot attack with "Test Coward" because of restriction

  Scenario: A cost to attack keeps the X that was paid for it
    Given the card:
      """
      CARD Test Tax
      COST {1}
      TYPE Enchantment
      ORACLE {X}: This turn, creatures can't attack unless their controller pays {X} for each attacking creature they control.
      END
      """
    And Alice controls "Test Tax", 5 "Forest", "Grizzly Bears", "Hill Giant"
    When Alice activates "Test Tax" with X=2
    And the stack resolves
    Then Alice cannot attack with "Grizzly Bears", "Hill Giant"
    And Alice can attack with "Hill Giant"

  Scenario: Power decides what damage is lethal
    Given Alice controls "Zilortha, Strength Incarnate", "Wall of Stone", 2 "Mountain"
    And Alice has 2 "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting "Zilortha, Strength Incarnate"
    And the stack resolves
    Then Alice controls "Zilortha, Strength Incarnate", "Wall of Stone"
    When Alice casts "Lightning Bolt" targeting "Wall of Stone"
    And the stack resolves
    Then Alice has "Wall of Stone" in graveyard

  Scenario: Damage is dealt as though its source had wither
    Given the card:
      """
      CARD Test Torment
      COST {1}
      TYPE Enchantment
      ORACLE All damage is dealt as though its source had wither.
      END
      """
    And Alice controls "Test Torment", "Mountain", "Craw Wurm"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting "Craw Wurm"
    And the stack resolves
    Then "Craw Wurm" is 3/1

  Scenario: Each of two creatures deals its own power
    Given the card:
      """
      CARD Test Band
      COST {G}
      TYPE Instant
      ORACLE Up to two target creatures you control each deal damage equal to their power to another target creature.
      END
      """
    And Alice controls "Forest", "Grizzly Bears", "Gray Ogre"
    And Alice has "Test Band" in hand
    And Bob controls "Craw Wurm"
    When Alice casts "Test Band" targeting "Grizzly Bears", "Gray Ogre" then "Craw Wurm"
    And the stack resolves
    Then Bob has "Craw Wurm" in graveyard
