Feature: Chandra, Torch of Defiance

  @proves:chandra-torch-of-defiance @ruling @cr:608.2g
  Scenario: The exiled card is cast at once, whatever its type, for its cost, and no damage is dealt
    Given Alice controls "Chandra, Torch of Defiance", 2 "Forest"
    And Alice has "Grizzly Bears" on top of her library
    When Alice activates ability 1 of "Chandra, Torch of Defiance"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice controls "Grizzly Bears", 2 tapped "Forest"
    And Alice has 20 life
    And Bob has 20 life
    And "Chandra, Torch of Defiance" has 5 loyalty counters
    And Alice has 0 cards in exile
    And Bob has 0 cards in exile

  @proves:chandra-torch-of-defiance @ruling
  Scenario: A card that isn't cast stays exiled for good, and the opponent takes 2 damage
    Given Alice controls "Chandra, Torch of Defiance", 2 "Forest"
    And Alice has "Grizzly Bears" on top of her library
    When Alice activates ability 1 of "Chandra, Torch of Defiance"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has "Grizzly Bears" in exile
    And Alice has 20 life
    And Bob has 18 life
    And Alice cannot cast "Grizzly Bears" in exile

  @proves:chandra-torch-of-defiance @ruling
  Scenario: An exiled land can't be played
    Given Alice controls "Chandra, Torch of Defiance"
    And Alice has "Forest" on top of her library
    When Alice activates ability 1 of "Chandra, Torch of Defiance"
    And the stack resolves
    Then Alice has "Forest" in exile
    And Alice has 20 life
    And Bob has 18 life
    And Alice cannot play "Forest" in exile

  @proves:chandra-torch-of-defiance @ruling
  Scenario: A card's own limit on when it is cast still holds
    Given Alice controls "Chandra, Torch of Defiance", "Mountain"
    And Alice has "False Orders" on top of her library
    And Bob controls "Grizzly Bears"
    When Alice activates ability 1 of "Chandra, Torch of Defiance"
    And the stack resolves
    Then Alice has "False Orders" in exile
    And Alice has 20 life
    And Bob has 18 life

  @proves:chandra-torch-of-defiance
  Scenario: The damage is dealt even with an empty library
    Given Alice controls "Chandra, Torch of Defiance"
    And Alice's library is empty
    When Alice activates ability 1 of "Chandra, Torch of Defiance"
    And the stack resolves
    Then Alice has 20 life
    And Bob has 18 life

  @proves:chandra-torch-of-defiance @ruling @cr:605.1a @cr:606.3
  Scenario: Her mana comes through the stack, at sorcery speed, and uses up her turn
    Given Alice controls "Chandra, Torch of Defiance"
    And Alice has "Ornithopter" in hand
    When Alice casts "Ornithopter"
    Then Alice cannot activate ability 2 of "Chandra, Torch of Defiance" because of timing
    When the stack resolves
    And Alice activates ability 2 of "Chandra, Torch of Defiance"
    Then the stack is "Chandra, Torch of Defiance"
    And Alice has no mana in her mana pool
    And "Chandra, Torch of Defiance" has 5 loyalty counters
    When the stack resolves
    Then Alice has {R}{R} in her mana pool
    And Bob has no mana in his mana pool
    And Alice cannot activate ability 1 of "Chandra, Torch of Defiance"

  @proves:chandra-torch-of-defiance
  Scenario: Three loyalty deal 4 damage to a creature
    Given Alice controls "Chandra, Torch of Defiance"
    And Bob controls "Wall of Stone"
    Then Alice cannot activate ability 3 of "Chandra, Torch of Defiance" targeting Bob because of target
    And Alice cannot activate ability 3 of "Chandra, Torch of Defiance" targeting "Chandra, Torch of Defiance" because of target
    When Alice activates ability 3 of "Chandra, Torch of Defiance" targeting "Wall of Stone"
    And the stack resolves
    Then "Wall of Stone" has 4 damage
    And "Chandra, Torch of Defiance" has 1 loyalty counter

  @proves:chandra-torch-of-defiance @ruling @cr:114.4
  Scenario: Her emblem deals 5 damage before each of its owner's spells resolves
    Given Alice controls "Chandra, Torch of Defiance"
    And "Chandra, Torch of Defiance" has 8 loyalty counters
    And Alice has "Ornithopter" in hand
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Alice activates ability 4 of "Chandra, Torch of Defiance"
    And the stack resolves
    Then "Chandra, Torch of Defiance" has 1 loyalty counter
    And Alice controls "Chandra, Torch of Defiance Emblem"
    And Bob controls no "Chandra, Torch of Defiance Emblem"
    When Bob casts "Lightning Bolt" targeting "Chandra, Torch of Defiance"
    And the stack resolves
    And Alice casts "Ornithopter"
    Then Alice is asked "target" with options Alice, Bob
    When Alice answers "target" with Bob
    And the top of the stack resolves
    Then Alice has 20 life
    And Bob has 15 life
    And the stack is "Ornithopter"

  @proves:chandra-torch-of-defiance @ruling
  Scenario: The emblem is a colorless source, and lasts from turn to turn
    Given Alice controls "Chandra, Torch of Defiance"
    And "Chandra, Torch of Defiance" has 7 loyalty counters
    And Alice has "Ornithopter" in hand
    And Bob controls "Wall of Stone", "Red Ward"
    And "Red Ward" is attached to "Wall of Stone"
    When Alice activates ability 4 of "Chandra, Torch of Defiance"
    And the stack resolves
    And the game advances to Bob's upkeep
    And the game advances to Alice's precombat main phase
    And Alice casts "Ornithopter"
    And Alice answers "target" with "Wall of Stone"
    And the stack resolves
    Then "Wall of Stone" has 5 damage

  @proves:chandra-torch-of-defiance
  Scenario: A card that is cast and then countered deals no damage
    Given Alice controls "Chandra, Torch of Defiance", 2 "Forest"
    And Alice has "Grizzly Bears" on top of her library
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    When Alice activates ability 1 of "Chandra, Torch of Defiance"
    And the top of the stack resolves
    And Alice answers "may" with yes
    And Bob casts "Counterspell" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has "Grizzly Bears" in graveyard
    And Alice has 20 life
    And Bob has 20 life

  @proves:chandra-torch-of-defiance
  Scenario: A card that can't be paid for leads to the damage
    Given Alice controls "Chandra, Torch of Defiance"
    And Alice has "Grizzly Bears" on top of her library
    When Alice activates ability 1 of "Chandra, Torch of Defiance"
    And the stack resolves
    Then Alice has "Grizzly Bears" in exile
    And Alice has 20 life
    And Bob has 18 life

  @proves:chandra-torch-of-defiance
  Scenario: Doubling Season doubles her starting loyalty but not her costs
    Given Alice controls 4 "Mountain"
    And Alice has "Chandra, Torch of Defiance" in hand
    And Alice controls "Doubling Season"
    When Alice casts "Chandra, Torch of Defiance"
    And the stack resolves
    And Alice activates ability 2 of "Chandra, Torch of Defiance"
    And the stack resolves
    Then "Chandra, Torch of Defiance" has 9 loyalty counters

  @proves:chandra-torch-of-defiance @ruling
  Scenario: The ability that gives her mana can be countered
    Given Alice controls "Chandra, Torch of Defiance"
    And Bob controls "Island"
    And Bob has "Stifle" in hand
    When Alice activates ability 2 of "Chandra, Torch of Defiance"
    And Bob casts "Stifle"
    And the stack resolves
    Then Alice has no mana in her mana pool
    And "Chandra, Torch of Defiance" has 5 loyalty counters
    And Bob has "Stifle" in graveyard

  @proves:chandra-torch-of-defiance
  Scenario: The card is still in exile in the next turn
    Given Alice controls "Chandra, Torch of Defiance"
    And Alice has "Forest" on top of her library
    When Alice activates ability 1 of "Chandra, Torch of Defiance"
    And the turn ends
    Then Alice has "Forest" in exile

  @proves:chandra-torch-of-defiance
  Scenario: The emblem deals the damage, not the spell
    Given the card:
      """
      CARD Test Shield
      TYPE Enchantment
      STATIC
        prevent deals-damage(instant)
      END
      """
    And Alice controls "Chandra, Torch of Defiance", "Forest", "Test Shield"
    And "Chandra, Torch of Defiance" has 7 loyalty counters
    And Alice has "Fog" in hand
    When Alice activates ability 4 of "Chandra, Torch of Defiance"
    And the stack resolves
    And Alice casts "Fog"
    And Alice answers "target" with Bob
    And the stack resolves
    Then Bob has 15 life
