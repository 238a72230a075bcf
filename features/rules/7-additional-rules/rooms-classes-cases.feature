Feature: Rooms, Classes and Cases

  @cr:709.5 @cr:709.5a @cr:709.5c @cr:709.5d @cr:709.5h
  Scenario: The door that was cast enters unlocked, and the other is not there
    Given the card:
      """
      CARD Test Porch // Test Cellar
      LAYOUT split
      FACE Test Porch
      COST {W}
      TYPE Enchantment - Room
      ORACLE When you unlock this door, you gain 1 life.
      FACE Test Cellar
      COST {1}{B}
      TYPE Enchantment - Room
      ORACLE When you unlock this door, you gain 10 life.
      ORACLE Creatures you control get +1/+1.
      END

      CARD Test Ghost
      TYPE Creature
      PT 1/1
      ORACLE Whenever you fully unlock a Room, draw a card.
      END
      """
    And Alice controls "Plains", "Test Ghost"
    And Alice has "Test Porch" as "room" in hand
    When Alice casts "Test Porch"
    And the stack resolves
    Then Alice has 21 life
    And "Test Porch" is unlocked
    And "Test Cellar" is locked
    And "room" has mana value 1
    And "room" is not black
    And "Test Ghost" is 1/1
    And the game's invariants hold

  @cr:709.5e @cr:709.5h @cr:709.5i @cr:709.5j
  Scenario: Unlocking is a special action, and only that door's ability triggers
    Given the card:
      """
      CARD Test Porch // Test Cellar
      LAYOUT split
      FACE Test Porch
      COST {W}
      TYPE Enchantment - Room
      ORACLE When you unlock this door, you gain 1 life.
      FACE Test Cellar
      COST {1}{B}
      TYPE Enchantment - Room
      ORACLE When you unlock this door, you gain 10 life.
      ORACLE Creatures you control get +1/+1.
      END

      CARD Test Ghost
      TYPE Creature
      PT 1/1
      ORACLE Whenever you fully unlock a Room, draw a card.
      END
      """
    And Alice controls 2 "Swamp", "Plains", "Test Ghost", "Test Porch" as "room"
    Then Alice cannot unlock "Test Porch"
    When Alice unlocks "Test Cellar"
    And Alice answers "order-triggers" with "Test Ghost", "room"
    Then "Test Ghost" is 2/2
    When the stack resolves
    Then Alice has 30 life
    And Alice has 1 card in hand
    And "room" has mana value 3
    And the game's invariants hold

  @cr:709.5e
  Scenario: A door is unlocked only as a sorcery
    Given it is Alice's upkeep
    And Alice controls 4 "Island", "Underwater Tunnel"
    Then Alice cannot unlock "Slimy Aquarium" because of timing
    And the game's invariants hold

  @cr:709.5d
  Scenario: A Room that wasn't cast enters with both doors locked
    Given the card:
      """
      CARD Test Porch // Test Cellar
      LAYOUT split
      FACE Test Porch
      COST {W}
      TYPE Enchantment - Room
      ORACLE When you unlock this door, you gain 1 life.
      FACE Test Cellar
      COST {1}{B}
      TYPE Enchantment - Room
      ORACLE When you unlock this door, you gain 10 life.
      ORACLE Creatures you control get +1/+1.
      END

      CARD Test Shovel
      TYPE Artifact
      ORACLE {0}: Return target enchantment card from your graveyard to the battlefield.
      END
      """
    And Alice controls "Test Shovel"
    And Alice has "Test Cellar" as "room" in graveyard
    When Alice activates "Test Shovel" targeting "room"
    And the stack resolves
    Then "room" is locked
    And "room" is a colorless Room
    And "room" has mana value 0
    And Alice has 20 life
    And the game's invariants hold

  @cr:709.5b @cr:709.5
  Scenario: A copy has both doors, and neither is unlocked
    Given the card:
      """
      CARD Test Porch // Test Cellar
      LAYOUT split
      FACE Test Porch
      COST {W}
      TYPE Enchantment - Room
      ORACLE When you unlock this door, you gain 1 life.
      FACE Test Cellar
      COST {1}{B}
      TYPE Enchantment - Room
      ORACLE When you unlock this door, you gain 10 life.
      ORACLE Creatures you control get +1/+1.
      END

      CARD Test Ghost
      TYPE Creature
      PT 1/1
      ORACLE Whenever you fully unlock a Room, draw a card.
      END

      CARD Test Mirror
      TYPE Artifact
      ORACLE {0}: Create a token that's a copy of target enchantment.
      END
      """
    And Alice controls "Test Porch // Test Cellar" as "room", "Test Mirror", "Test Ghost", 2 "Swamp"
    And "room" is unlocked
    When Alice activates "Test Mirror" targeting "room"
    And the stack resolves
    Then "Test Ghost" is 2/2
    When Alice unlocks "Test Cellar"
    And the stack resolves
    Then "Test Ghost" is 3/3
    And the game's invariants hold

  @cr:716.2 @cr:716.2a @cr:716.2d @cr:716.4
  Scenario: Levels come in order, as sorceries, and keep the earlier abilities
    Given the card:
      """
      CARD Test School
      TYPE Enchantment - Class
      ORACLE {0}: Level 2
      ORACLE When this Class becomes level 2, you gain 2 life.
      ORACLE {0}: Level 3
      ORACLE Creatures you control get +1/+1.
      END
      """
    And Alice controls "Test School", "Hill Giant"
    Then "Test School" is level 1
    And Alice cannot activate ability 2 of "Test School"
    When Alice activates ability 1 of "Test School"
    Then Alice cannot activate ability 1 of "Test School" because of timing
    When the stack resolves
    Then "Hill Giant" is 3/3
    When Alice activates ability 2 of "Test School"
    And the stack resolves
    Then "Hill Giant" is 4/4
    And "Test School" has no counters
    And Alice has 22 life
    And the game's invariants hold

  @cr:716.2b
  Scenario: A level is not copied
    Given the card:
      """
      CARD Test School
      TYPE Enchantment - Class
      ORACLE {0}: Level 2
      ORACLE When this Class becomes level 2, you gain 2 life.
      ORACLE {0}: Level 3
      ORACLE Creatures you control get +1/+1.
      END

      CARD Test Mirror
      TYPE Artifact
      ORACLE {0}: Create a token that's a copy of target enchantment.
      END
      """
    And Alice controls "Test School", "Hill Giant", "Test Mirror"
    And "Test School" is level 3
    When Alice activates "Test Mirror" targeting "Test School"
    And the stack resolves
    Then "Hill Giant" is 4/4
    And one "Test School" is level 1
    And the game's invariants hold

  @cr:719.3a @cr:719.3b @cr:719.3c @cr:702.169 @cr:702.169b @cr:702.169c @cr:702.169d
  Scenario: A Case is solved in its controller's end step, and then its abilities work
    Given the card:
      """
      CARD Test Riddle
      TYPE Enchantment - Case
      ORACLE To solve — You control a creature.
      ORACLE Solved — Creatures you control get +1/+1.
      ORACLE Solved — {0}: You gain 1 life.
      ORACLE Solved — At the beginning of each upkeep, you gain 5 life.
      END
      """
    And Alice controls "Test Riddle", "Hill Giant"
    Then Alice cannot activate "Test Riddle"
    And "Hill Giant" is 3/3
    When the turn ends
    And the stack resolves
    Then "Test Riddle" is solved
    And "Hill Giant" is 4/4
    And Alice has 25 life
    And Alice can activate "Test Riddle"
    And the game's invariants hold

  @cr:719.3a @cr:702.169c
  Scenario: A Case whose condition fails stays unsolved
    Given the card:
      """
      CARD Test Riddle
      TYPE Enchantment - Case
      ORACLE To solve — You control a creature.
      ORACLE Solved — Creatures you control get +1/+1.
      ORACLE Solved — {0}: You gain 1 life.
      ORACLE Solved — At the beginning of each upkeep, you gain 5 life.
      END
      """
    And Alice controls "Test Riddle"
    When the turn ends
    Then "Test Riddle" is not solved
    And the stack is empty
    And the game's invariants hold
