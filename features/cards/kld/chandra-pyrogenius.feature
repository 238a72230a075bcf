Feature: Chandra, Pyrogenius

  @proves:chandra-pyrogenius
  Scenario: Her first ability adds two loyalty and deals 2 damage to the opponent
    Given Alice controls "Chandra, Pyrogenius"
    When Alice activates ability 1 of "Chandra, Pyrogenius"
    And the stack resolves
    Then "Chandra, Pyrogenius" has 7 loyalty counters
    And Alice has 20 life
    And Bob has 18 life

  @proves:chandra-pyrogenius
  Scenario: Her second ability costs three loyalty and deals 4 damage to a creature
    Given Alice controls "Chandra, Pyrogenius"
    And Bob controls "Wall of Stone"
    Then Alice cannot activate ability 2 of "Chandra, Pyrogenius" targeting Bob because of target
    And Alice cannot activate ability 2 of "Chandra, Pyrogenius" targeting "Chandra, Pyrogenius" because of target
    When Alice activates ability 2 of "Chandra, Pyrogenius" targeting "Wall of Stone"
    And the stack resolves
    Then "Chandra, Pyrogenius" has 2 loyalty counters
    And "Wall of Stone" has 4 damage

  @proves:chandra-pyrogenius @ruling
  Scenario: Her last ability burns a player and all his creatures, hexproof or not
    Given Alice controls "Chandra, Pyrogenius", "Grizzly Bears"
    And "Chandra, Pyrogenius" has 11 loyalty counters
    And Bob controls "Wall of Stone", "Hill Giant", "Karn, the Great Creator", "Forest"
    And Bob has "Blossoming Defense" in hand
    Then Alice cannot activate ability 3 of "Chandra, Pyrogenius" targeting "Wall of Stone" because of target
    And Alice can activate ability 3 of "Chandra, Pyrogenius" targeting Alice
    When Alice activates ability 3 of "Chandra, Pyrogenius" targeting Bob
    And Bob casts "Blossoming Defense" targeting "Wall of Stone"
    And the stack resolves
    Then "Chandra, Pyrogenius" has 1 loyalty counter
    And Alice has 20 life
    And Bob has 14 life
    And "Wall of Stone" has 6 damage
    And Bob has "Hill Giant" in graveyard
    And "Grizzly Bears" has no damage
    And "Karn, the Great Creator" has 5 loyalty counters

  @proves:chandra-pyrogenius
  Scenario: Aimed at a planeswalker, it burns that and its controller's creatures
    Given Alice controls "Chandra, Pyrogenius"
    And "Chandra, Pyrogenius" has 10 loyalty counters
    And Bob controls "Wall of Stone", "Karn, the Great Creator"
    And "Karn, the Great Creator" has 7 loyalty counters
    When Alice activates ability 3 of "Chandra, Pyrogenius" targeting "Karn, the Great Creator"
    And the stack resolves
    Then Alice has "Chandra, Pyrogenius" in graveyard
    And Alice has 20 life
    And Bob has 20 life
    And "Wall of Stone" has 6 damage
    And "Karn, the Great Creator" has 1 loyalty counter

  @proves:chandra-pyrogenius
  Scenario: The creatures are those of the planeswalker's controller, not its owner's
    Given Alice controls "Chandra, Pyrogenius", "Grizzly Bears"
    And "Chandra, Pyrogenius" has 11 loyalty counters
    And Bob controls "Dovin Baan", "Wall of Stone"
    And "Dovin Baan" is owned by Alice
    When Alice activates ability 3 of "Chandra, Pyrogenius" targeting "Dovin Baan"
    And the stack resolves
    Then "Wall of Stone" has 6 damage
    And Alice controls "Grizzly Bears"
