Feature: Fork

  @proves:fork @ruling @cr:707.10
  Scenario: The copy is red, yours, uncast and not a card, and may have a new target
    Given Alice has "Ancestral Recall" as "original" in hand
    And Alice controls "Island", "Crystal Rod", "Iron Star"
    And Bob has "Fork" in hand
    And Bob has {R}{R} in his mana pool
    When Alice casts "Ancestral Recall" targeting Alice
    And Bob casts "Fork" targeting "Ancestral Recall"
    And the top of the stack resolves
    And the top of the stack resolves
    And Bob answers "may" with yes
    And Bob answers "target" with Bob
    Then Bob has "Fork" in graveyard
    And Bob's "Ancestral Recall" is red
    And Bob's "Ancestral Recall" is not blue
    And "original" is blue
    When the stack resolves
    Then Alice has 3 cards in hand
    And Bob has 3 cards in hand
    And Bob has 1 card in graveyard
    And "Iron Star" triggered 1 time
    And "Crystal Rod" triggered 1 time

  @proves:fork @ruling
  Scenario: A sorcery's copy keeps its X, and may keep its target
    Given Alice has "Disintegrate", "Fork" in hand
    And Alice controls 6 "Mountain"
    And Alice will answer "may" with no
    When Alice casts "Disintegrate" with X=3 targeting Bob
    And Alice casts "Fork" targeting "Disintegrate"
    And the stack resolves
    Then Bob has 14 life

  @proves:fork
  Scenario: Creature spells and cards in graveyards can't be copied
    Given Alice has "Gray Ogre", "Fork" in hand
    And Alice controls 5 "Mountain"
    And Alice has "Lightning Bolt" in graveyard
    When Alice casts "Gray Ogre"
    Then Alice cannot cast "Fork" targeting "Gray Ogre" because of target
    And Alice cannot cast "Fork" targeting "Lightning Bolt" in graveyard because of target

  @proves:fork @ruling
  Scenario: The copy has as many targets as the original
    Given Alice has "Fireball", "Fork" in hand
    And Alice controls 8 "Mountain"
    And Bob controls "Craw Wurm", "Wall of Stone"
    When Alice casts "Fireball" with X=4 targeting Bob, "Craw Wurm"
    And Alice casts "Fork" targeting "Fireball"
    And the top of the stack resolves
    And Alice answers "may" with yes
    Then Alice cannot answer "target" with Bob
    When Alice answers "target" with Bob, "Wall of Stone"
    And the stack resolves
    Then Bob has 16 life
    And "Craw Wurm" has 2 damage
    And "Wall of Stone" has 2 damage

  @proves:fork @ruling
  Scenario: The copy keeps the original's mode
    Given Alice has "Healing Salve" in hand
    And Alice controls "Plains"
    And Bob has "Fork" in hand
    And Bob has {R}{R} in his mana pool
    And Bob will answer "may" with yes
    And Bob will answer "target" with Bob
    When Alice casts "Healing Salve" choosing mode 1 targeting Alice
    And Bob casts "Fork" targeting "Healing Salve"
    And the stack resolves
    Then Alice has 23 life
    And Bob has 23 life
    And Bob was never asked "mode"

  @proves:fork @ruling
  Scenario: An additional cost isn't paid again, and counts for the copy
    Given Alice has "Sacrifice" in hand
    And Alice controls "Swamp", "Gray Ogre"
    And Bob has "Fork" in hand
    And Bob has {R}{R} in his mana pool
    And Bob controls "Hill Giant"
    When Alice casts "Sacrifice"
    And Bob casts "Fork" targeting "Sacrifice"
    And the stack resolves
    Then Alice has {B}{B}{B} in her mana pool
    And Bob has {B}{B}{B} in his mana pool
    And Bob controls "Hill Giant"

  @proves:fork @ruling
  Scenario: A change to the original's text isn't copied
    Given Alice has "Flashfires", "Magical Hack", "Fork" in hand
    And Alice controls 7 "Volcanic Island"
    And Bob controls "Plains", "Forest"
    And Alice will answer "type" with "Plains", "Forest"
    When Alice casts "Flashfires"
    And Alice casts "Magical Hack" targeting "Flashfires"
    And the top of the stack resolves
    And Alice casts "Fork" targeting "Flashfires"
    And the top of the stack resolves
    And the top of the stack resolves
    Then Bob has "Plains" in graveyard
    And Bob controls "Forest"
    When the stack resolves
    Then Bob has "Forest" in graveyard

  @proves:fork @ruling
  Scenario: A copied Counterspell can be aimed at Fork itself, and then does nothing
    Given Alice has "Gray Ogre", "Fork" in hand
    And Alice controls 5 "Mountain"
    And Bob has "Counterspell" in hand
    And Bob has {U}{U} in his mana pool
    When Alice casts "Gray Ogre"
    And Bob casts "Counterspell" targeting "Gray Ogre"
    And Alice casts "Fork" targeting "Counterspell"
    And the top of the stack resolves
    And Alice answers "may" with yes
    And Alice answers "target" with "Fork"
    And the stack resolves
    Then Alice has "Gray Ogre", "Fork" in graveyard

  @proves:fork @ruling
  Scenario: The copy keeps the mana cost, though it is red
    Given Alice has "Dark Ritual", "Spell Blast" in hand
    And Alice controls "Swamp", 2 "Island"
    And Bob has "Fork" in hand
    And Bob has {R}{R} in his mana pool
    When Alice casts "Dark Ritual"
    And Bob casts "Fork" targeting "Dark Ritual"
    And the top of the stack resolves
    Then Bob's "Dark Ritual" is not black
    And Alice can cast "Spell Blast" with X=1 targeting Bob's "Dark Ritual"

  @proves:fork @ruling
  Scenario: The copy's controller pays what its resolution asks for
    Given the card:
      """
      CARD Test Toll
      COST 0
      TYPE Instant
      SPELL
        may-pay you, {1}
          gain-life you, 2
      END
      """
    And Alice has "Test Toll" in hand
    And Alice controls "Forest"
    And Bob has "Fork" in hand
    And Bob has {R}{R} in his mana pool
    And Bob controls "Island"
    And Bob will answer "may" with yes
    And Alice will answer "may" with no
    When Alice casts "Test Toll"
    And Bob casts "Fork" targeting "Test Toll"
    And the stack resolves
    Then Bob has 22 life
    And Alice has 20 life
    And "Island" is tapped
    And "Forest" is untapped

  @proves:fork
  Scenario: A copy of Drain Life feeds the player who made it
    Given Alice has "Drain Life" in hand
    And Alice controls 5 "Swamp"
    And Bob has "Fork" in hand
    And Bob has {R}{R} in his mana pool
    And Bob will answer "may" with yes
    And Bob will answer "target" with Alice
    When Alice casts "Drain Life" with X=3 targeting Bob
    And Bob casts "Fork" targeting "Drain Life"
    And the top of the stack resolves
    And the top of the stack resolves
    Then Alice has 17 life
    And Bob has 23 life
    And the stack is Alice's "Drain Life"

  @proves:fork
  Scenario: Protection from red refuses the copy of a spell of any color
    Given Alice has "Unsummon", "Fork" in hand
    And Alice controls "Island", 2 "Mountain"
    And Bob controls "Hill Giant", "Red Ward", "Gray Ogre", "Craw Wurm"
    And "Red Ward" is attached to "Hill Giant"
    When Alice casts "Unsummon" targeting "Gray Ogre"
    And Alice casts "Fork" targeting "Unsummon"
    And the top of the stack resolves
    And Alice answers "may" with yes
    Then Alice cannot answer "target" with "Hill Giant"
    And Alice can answer "target" with "Craw Wurm"
