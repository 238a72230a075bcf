Feature: Casting a spell, step by step

  @cr:601.1a @cr:701.18b
  Scenario: Leave to play a card covers both a land and a spell
    Given Alice has "Forest", "Ornithopter" on top of her library
    And Alice controls 3 "Mountain"
    And Alice has "Act on Impulse" in hand
    When Alice casts "Act on Impulse"
    And the stack resolves
    And Alice plays "Forest"
    And Alice casts "Ornithopter"
    And the stack resolves
    Then Alice controls "Forest", "Ornithopter"

  @cr:601.2
  Scenario: A spell cannot be cast if one part of its cost is out of reach
    Given Alice controls 2 "Mountain"
    And Alice has "Fling" in hand
    Then Alice cannot cast "Fling" targeting Bob because of cost

  @cr:601.2a @cr:701.5 @cr:701.5a
  Scenario: A spell leaves the hand for the top of the stack and waits there
    Given Alice controls 2 "Forest"
    And Alice has "Grizzly Bears" in hand
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Alice casts "Grizzly Bears"
    And Bob casts "Lightning Bolt" targeting Alice
    Then the stack is Bob's "Lightning Bolt", Alice's "Grizzly Bears"
    And Alice has 0 cards in hand
    And Alice has 20 life

  @cr:601.2b
  Scenario: X and the mode are fixed before anyone can respond
    Given Alice controls "Grizzly Bears", "Plains", 3 "Swamp"
    And Alice has "Healing Salve", "Howl from Beyond" in hand
    When Alice casts "Healing Salve"
    Then Alice is asked "mode"
    When Alice answers "mode" with 1
    And Alice answers "target" with Alice
    And Alice casts "Howl from Beyond" with X=2 targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has 23 life
    And "Grizzly Bears" is 4/2

  @cr:601.2c
  Scenario: One object can fill two separate target words, but not one word twice
    Given the card:
      """
      CARD Test Double Tap
      COST 0
      TYPE Instant
      SPELL
        target $a, creature
        target $b, creature
        damage this, 1, $a
        damage this, 1, $b
      END
      """
    And Bob controls "Grizzly Bears", "Hill Giant"
    And Alice controls 4 "Mountain"
    And Alice has "Test Double Tap", "Swelter" in hand
    Then Alice cannot cast "Swelter" targeting "Hill Giant", "Hill Giant"
    When Alice casts "Test Double Tap" targeting "Hill Giant" then "Hill Giant"
    And the stack resolves
    Then "Hill Giant" has 2 damage

  @cr:601.2c
  Scenario: A trigger on being targeted goes above the spell
    Given Bob controls "Phantasmal Bear"
    And Alice controls "Forest"
    And Alice has "Giant Growth" in hand
    When Alice casts "Giant Growth" targeting "Phantasmal Bear"
    Then the stack is "Phantasmal Bear", "Giant Growth"

  @cr:601.2e @cr:601.6
  Scenario: A spell is illegal if the X chosen makes it a forbidden one
    Given the card:
      """
      CARD Test Large Ban
      COST 0
      TYPE Enchantment
      STATIC
        cant casts(player, spell & where(mana-value(it) >= 4))
      END
      """
    And Bob controls "Test Large Ban"
    And Alice controls 4 "Mountain"
    And Alice has "Disintegrate" in hand
    Then Alice cannot cast "Disintegrate" with X=3 targeting Bob because of restriction
    And Alice can cast "Disintegrate" with X=2 targeting Bob

  @cr:601.2f
  Scenario: The total is fixed before the creature that lowers it is sacrificed
    Given Alice controls "Goblin Electromancer", "Mountain"
    And Alice has "Fling" in hand
    When Alice casts "Fling" targeting Bob
    And the stack resolves
    Then Bob has 18 life

  @cr:601.2f
  Scenario: A reduction cannot pay for colored mana
    Given Alice controls 2 "Helm of Awakening", "Mountain"
    And Alice has "Grizzly Bears" in hand
    Then Alice cannot cast "Grizzly Bears" because of cost

  @cr:601.2g @cr:601.2h
  Scenario: A creature makes mana for the spell that it is then sacrificed to
    Given Alice controls "Llanowar Elves", "Mountain"
    And Alice has "Fling" in hand
    When Alice casts "Fling" targeting Bob
    And the stack resolves
    Then Bob has 19 life
    And Alice has "Llanowar Elves" in graveyard

  @cr:601.2h
  Scenario: One creature cannot be sacrificed both for mana and for the spell
    Given Alice controls "Grizzly Bears", "Mountain", "Ashnod's Altar"
    And Alice has "Fling" in hand
    Then Alice cannot cast "Fling" targeting Bob because of cost

  @cr:601.2i
  Scenario: Cast triggers go above the spell, and the caster keeps priority
    Given Alice controls "Contemplation", 2 "Forest"
    And Alice has "Grizzly Bears" in hand
    When Alice casts "Grizzly Bears"
    Then the stack is "Contemplation", "Grizzly Bears"
    And Alice has priority

  @cr:601.3
  Scenario: A spell needs permission, and no prohibition
    Given Alice controls "Grand Abolisher", "Mountain", "Forest"
    And Alice has "Lightning Bolt" in graveyard
    And Bob controls "Grizzly Bears", "Island"
    And Alice has "Giant Growth" in hand
    And Bob has "Unsummon" in hand
    Then Alice cannot cast "Lightning Bolt" in graveyard targeting Bob
    And Bob cannot cast "Unsummon" targeting "Grizzly Bears" because of restriction
    And Alice can cast "Giant Growth" targeting "Grizzly Bears"

  @cr:601.3a
  Scenario: A spell may be begun if some X lifts it out of a ban
    Given the card:
      """
      CARD Test Small Ban
      COST 0
      TYPE Enchantment
      STATIC
        cant casts(player, spell & where(mana-value(it) = 1))
      END
      """
    And Bob controls "Test Small Ban"
    And Alice controls 2 "Mountain"
    And Alice has "Disintegrate" in hand
    Then Alice can cast "Disintegrate" with X=1 targeting Bob
    And Alice cannot cast "Disintegrate" with X=0 targeting Bob because of restriction

  @cr:601.3d
  Scenario: A spell with conditional flash has it only while the condition holds
    Given the card:
      """
      CARD Test Lurker
      COST 0
      TYPE Creature
      SUB Cat
      PT 2/2
      STATIC from: hand
        while exists(Island & controlled-by(you))
          affect this, gain(flash)
      END
      """
    And Bob controls "Island"
    And Alice has "Mox Ruby", "Test Lurker" in hand
    And Bob has "Test Lurker" in hand
    When Alice casts "Mox Ruby"
    Then Bob can cast "Test Lurker"
    And Alice cannot cast "Test Lurker" because of timing

  @cr:601.6
  Scenario: A ban that begins while costs are paid does not stop the spell
    Given the card:
      """
      CARD Test Chaplain
      COST 0
      TYPE Creature
      SUB Cleric
      PT 1/1
      STATIC
        while !exists(creature & other & controlled-by(you))
          cant casts(you, spell)
      END
      """
    And Alice controls "Test Chaplain", "Grizzly Bears", 2 "Mountain"
    And Alice has "Fling", "Mox Ruby" in hand
    When Alice casts "Fling" targeting Bob
    And Alice answers "sacrifice" with "Grizzly Bears"
    Then Alice cannot cast "Mox Ruby"
    When the stack resolves
    Then Bob has 18 life

  @cr:601.8
  Scenario: A tax does not touch a spell that is already on the stack
    Given the card:
      """
      CARD Test Tithe
      COST 0
      TYPE Instant
      SPELL
        lasting this-turn
          costs-more spell, 3
      END
      """
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    And Bob has "Test Tithe" in hand
    When Alice casts "Lightning Bolt" targeting Bob
    And Bob casts "Test Tithe"
    And the stack resolves
    Then Bob has 17 life

  @cr:601.2c @cr:601.2h
  Scenario: A spell's target may be sacrificed to pay for it
    Given Alice controls "Grizzly Bears", 2 "Mountain"
    And Alice has "Fling" in hand
    When Alice casts "Fling" targeting "Grizzly Bears"
    Then Alice has "Grizzly Bears" in graveyard
    And the stack is "Fling"

  @cr:115.5
  Scenario: A spell cannot target itself
    Given Alice controls 2 "Island"
    And Alice has "Counterspell" in hand
    Then Alice cannot cast "Counterspell" because of target

  @cr:601.2d
  Scenario: Every target of a divided spell gets at least one
    Given Alice has "Fire // Ice" in hand
    And Bob controls "Grizzly Bears"
    And Alice controls 2 "Mountain"
    When Alice casts "Fire" targeting "Grizzly Bears", Bob
    And the stack resolves
    Then "Grizzly Bears" has 1 damage
    And Bob has 19 life

  @cr:601.2f
  Scenario: A tax and a reduction are netted before the floor of Trinisphere
    Given Alice controls 3 "Plains", "Helm of Awakening"
    And Bob controls "Gloom", "Trinisphere"
    And Alice has "Savannah Lions" in hand
    When Alice casts "Savannah Lions"
    And the stack resolves
    Then Alice controls "Savannah Lions", 3 tapped "Plains"

  @cr:601.3e @cr:708.4
  Scenario: A ban on colorless spells stops a green card from being cast face down
    Given the card:
      """
      CARD Test Disguise
      COST 0
      TYPE Sorcery
      SPELL
        cast you, creature & in(hand, of: you), free, face-down
      END
      """
    And the card:
      """
      CARD Test Gray Ban
      COST 0
      TYPE Instant
      SPELL
        lasting this-turn
          cant casts(player, spell & colorless)
      END
      """
    And Alice has "Craw Wurm" in hand
    And Alice controls 3 "Forest"
    And Alice has "Test Disguise" in hand
    And Bob has "Test Gray Ban" in hand
    When Alice casts "Test Disguise"
    And Bob casts "Test Gray Ban"
    And the stack resolves
    Then Alice has "Craw Wurm" in hand

  @cr:601.6a
  Scenario: A spell begun with flash is finished although paying takes the flash away
    Given the card:
      """
      CARD Test Shady
      COST 0
      TYPE Creature
      SUB Cat
      PT 2/2
      SPELL extra-cost: sacrifice(Island)
      STATIC from: hand
        while exists(Island & controlled-by(you))
          affect this, gain(flash)
      END
      """
    And Bob controls "Island"
    And Bob has "Test Shady" in hand
    When Bob casts "Test Shady"
    And the stack resolves
    Then Bob controls "Test Shady"
    And Bob has "Island" in graveyard

  @cr:602.4
  Scenario: A tax on abilities spares one that is already on the stack
    Given the card:
      """
      CARD Test Moth
      COST 0
      TYPE Creature
      SUB Insect
      PT 1/1
      ACTIVATED {0}
        target $t, any-target
        damage this, 1, $t
      END
      """
    And the card:
      """
      CARD Test Levy
      COST 0
      TYPE Artifact
      ACTIVATED {0}
        lasting this-turn
          costs-more ability-of(creature), 3
      END
      """
    And Alice controls "Test Moth"
    And Bob controls "Test Levy"
    When Alice activates "Test Moth" targeting Bob
    And Bob activates "Test Levy"
    And the stack resolves
    Then Bob has 19 life
    And Alice cannot activate "Test Moth" targeting Bob because of cost
