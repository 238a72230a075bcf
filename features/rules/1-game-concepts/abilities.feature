Feature: Kinds of ability and where they work

  @cr:113.1a @cr:113.10
  Scenario: Effects give abilities and take them away
    Given Alice controls "Grizzly Bears"
    And Alice controls "Island", 4 "Plains"
    And Alice has "Jump", "Humility" in hand
    When Alice casts "Jump" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" has flying
    When Alice casts "Humility"
    And the stack resolves
    Then "Grizzly Bears" does not have flying

  @cr:113.1c @cr:113.9
  Scenario: An ability on the stack is an object but not a spell
    Given Alice controls "Prodigal Sorcerer"
    And Bob controls 2 "Island", "Island"
    And Bob has "Stifle", "Counterspell" in hand
    When Alice activates "Prodigal Sorcerer" targeting Bob
    Then Bob cannot cast "Counterspell" because of target
    When Bob casts "Stifle" targeting "Prodigal Sorcerer"
    And the stack resolves
    Then Bob has 20 life
    And Alice controls "Prodigal Sorcerer"

  @cr:113.2c
  Scenario: Two instances of one trigger both fire
    Given the card:
      """
      CARD Test Twice
      COST 0
      TYPE Creature
      SUB Ox
      PT 1/1
      TRIGGERED attacks(this)
        gain-life you, 1
      TRIGGERED attacks(this)
        gain-life you, 1
      END
      """
    And Alice controls "Test Twice"
    When Alice attacks with "Test Twice"
    And Alice answers "order-triggers" with "Test Twice", "Test Twice"
    And the stack resolves
    Then Alice has 22 life
    And it is Alice's declare attackers step

  @cr:113.3a @cr:304.1 @cr:304.2 @cr:120.2b
  Scenario: An instant waits on the stack, does what it says and goes to the graveyard
    Given it is Bob's upkeep
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting Bob
    Then the stack is "Lightning Bolt"
    And Bob has 20 life
    When the stack resolves
    Then Bob has 17 life
    And Alice has "Lightning Bolt" in graveyard

  @cr:113.3b @cr:117.1b @cr:117.7 @cr:405.2
  Scenario: An ability can be activated over a spell in the other player's turn, and resolves first
    Given Bob controls "Prodigal Sorcerer"
    And Alice controls "Llanowar Elves"
    And Alice controls "Forest"
    And Alice has "Giant Growth" in hand
    When Alice casts "Giant Growth" targeting "Llanowar Elves"
    And Bob activates "Prodigal Sorcerer" targeting "Llanowar Elves"
    Then the stack is "Prodigal Sorcerer", "Giant Growth"
    When the stack resolves
    Then Alice has "Llanowar Elves" in graveyard

  @cr:113.3c @cr:117.2a
  Scenario: What triggers during casting goes on the stack above the spell
    Given Bob controls "Lifetap"
    And Alice controls "Forest"
    And Alice has "Llanowar Elves" in hand
    When Alice casts "Llanowar Elves"
    Then the stack is "Lifetap", "Llanowar Elves"
    And Bob has 20 life
    When the top of the stack resolves
    Then Bob has 21 life
    And the stack is Alice's "Llanowar Elves"

  @cr:113.3d @cr:113.6
  Scenario: A static ability works on the battlefield and not before or after
    Given Alice controls "Savannah Lions"
    And Alice controls 4 "Plains"
    And Alice has "Crusade", "Disenchant" in hand
    When Alice casts "Crusade"
    Then "Savannah Lions" is 2/1
    When the stack resolves
    Then "Savannah Lions" is 3/2
    When Alice casts "Disenchant" targeting "Crusade"
    And the stack resolves
    Then "Savannah Lions" is 2/1

  @cr:113.4 @cr:405.6c
  Scenario: A mana ability and its side effect happen at once, and its player keeps priority
    Given Bob controls "Karplusan Forest"
    When Alice passes priority
    And Bob taps "Karplusan Forest" for {R}
    Then the stack is empty
    And Bob has {R} in his mana pool
    And Bob has 19 life
    And Bob has priority

  @cr:113.5 @cr:209.2 @cr:306.5d
  Scenario: Loyalty abilities wait for a main phase and come once a turn
    Given it is Alice's upkeep
    And Alice controls "Dovin Baan"
    Then Alice cannot activate ability 2 of "Dovin Baan" because of timing
    When the game advances to Alice's precombat main
    And Alice activates ability 2 of "Dovin Baan"
    And the stack resolves
    Then Alice cannot activate ability 1 of "Dovin Baan"
    When the game advances to Bob's precombat main
    Then Alice cannot activate ability 2 of "Dovin Baan" because of timing
    When the game advances to Alice's precombat main
    Then Alice can activate ability 2 of "Dovin Baan"

  @cr:113.6a @cr:208.2a
  Scenario: A star is filled in wherever the card is
    Given Alice controls 3 "Swamp", "Nightmare" as "alive"
    And Alice has "Nightmare" as "dead" in graveyard
    Then "alive" is 3/3
    And "dead" in graveyard is 3/3

  @cr:113.6b
  Scenario: An ability that names its zone works there alone
    Given Alice controls "Wonder", "Grizzly Bears"
    And Alice controls "Mountain", "Island"
    And Alice has "Lightning Bolt" in hand
    Then "Grizzly Bears" does not have flying
    When Alice casts "Lightning Bolt" targeting "Wonder"
    And the stack resolves
    Then "Grizzly Bears" has flying

  @cr:113.6d
  Scenario: A card's own discount applies while it is cast
    Given Alice controls "Forest"
    And Alice has "Ghoultree" in hand
    And Alice has 7 "Grizzly Bears" in graveyard
    When Alice casts "Ghoultree"
    And the stack resolves
    Then Alice controls "Ghoultree"

  @cr:113.6e
  Scenario: A card's own timing restriction binds it in hand
    Given Alice controls "Grizzly Bears"
    And Alice controls "Forest"
    And Alice has "Berserk" in hand
    When Alice attacks with "Grizzly Bears"
    And the game advances to Alice's declare blockers
    Then Alice can cast "Berserk" targeting "Grizzly Bears"
    When the game advances to Alice's combat damage
    Then Alice cannot cast "Berserk" targeting "Grizzly Bears"

  @cr:113.6f
  Scenario: A card can permit its own casting from the graveyard
    Given Alice controls "Scathe Zombies", "Swamp"
    And Alice has "Gravecrawler" in graveyard
    When Alice casts "Gravecrawler"
    And the stack resolves
    Then Alice controls "Gravecrawler"

  @cr:113.6g
  Scenario: A spell can shield itself from being countered
    Given Alice controls 6 "Forest"
    And Alice has "Terra Stomper" in hand
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    When Alice casts "Terra Stomper"
    And Bob casts "Counterspell" targeting "Terra Stomper"
    And the stack resolves
    Then Alice controls "Terra Stomper"

  @cr:113.6h
  Scenario: A card's way of entering applies whichever zone it comes from
    Given Alice has "Nevinyrral's Disk" in graveyard
    And Alice controls 4 "Plains"
    And Alice has "Refurbish" in hand
    When Alice casts "Refurbish" targeting "Nevinyrral's Disk"
    And the stack resolves
    Then "Nevinyrral's Disk" is tapped

  @cr:113.6i
  Scenario: A creature that refuses counters refuses them as it enters too
    Given the card:
      """
      CARD Test Nursery
      COST 0
      TYPE Enchantment
      STATIC
        as-enters creature
          put-counters 1, +1/+1, that-object
      END
      """
    And Alice controls "Test Nursery"
    And Alice controls 2 "Forest", 5 "Forest"
    And Alice has "Grizzly Bears", "Melira's Keepers" in hand
    When Alice casts "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 3/3
    When Alice casts "Melira's Keepers"
    And the stack resolves
    Then "Melira's Keepers" has no +1/+1 counters

  @cr:113.6j
  Scenario: An ability that discards its own card works from the hand
    Given Alice controls 2 "Island"
    And Alice has "Magma Opus" in hand
    When Alice activates "Magma Opus"
    And the stack resolves
    Then Alice controls "Treasure"
    And Alice has "Magma Opus" in graveyard

  @cr:113.6k
  Scenario: A trigger on a card's own casting works from the stack
    Given Alice controls 10 "Plains"
    And Alice has "Desolation Twin" in hand
    When Alice casts "Desolation Twin"
    And the top of the stack resolves
    Then Alice controls 1 "Eldrazi"
    And the stack is "Desolation Twin"

  @cr:113.7 @cr:120.1
  Scenario: The source of an ability's damage is the permanent that has the ability
    Given the card:
      """
      CARD Test Leech
      COST 0
      TYPE Creature
      SUB Leech
      PT 1/1
      KEYWORD lifelink
      ACTIVATED {T}
        target $chosen, any-target
        damage this, 1, $chosen
      END
      """
    And Alice controls "Test Leech"
    When Alice activates "Test Leech" targeting Bob
    And the stack resolves
    Then Bob has 19 life
    And Alice has 21 life

  @cr:113.7a
  Scenario: An ability resolves after its source is gone, as the source last was
    Given the card:
      """
      CARD Test Leech
      COST 0
      TYPE Creature
      SUB Leech
      PT 1/1
      KEYWORD lifelink
      ACTIVATED {T}
        target $chosen, any-target
        damage this, 1, $chosen
      END
      """
    And Alice controls "Test Leech"
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Alice activates "Test Leech" targeting Bob
    And Bob casts "Lightning Bolt" targeting "Test Leech"
    And the stack resolves
    Then Alice has "Test Leech" in graveyard
    And Bob has 19 life
    And Alice has 21 life

  @cr:113.8 @cr:405.4
  Scenario: An ability stays with the player who activated it when its source changes sides
    Given Alice controls "Jayemdae Tome", 4 "Plains"
    And Bob controls 5 "Mountain"
    And Bob has "Word of Seizing" in hand
    When Alice activates "Jayemdae Tome"
    And Bob casts "Word of Seizing" targeting "Jayemdae Tome"
    And the stack resolves
    Then Alice has 1 card in hand
    And Bob has 0 cards in hand

  @cr:113.10a
  Scenario: A granted ability brings its timing limit along
    Given the card:
      """
      CARD Test Lesson
      COST 0
      TYPE Enchantment
      STATIC
        affect creature
          gain
            activated {T}, sorcery-speed
              gain-life you, 1
      END
      """
    And Alice controls "Test Lesson", "Grizzly Bears"
    Then Alice can activate "Grizzly Bears"
    When the game advances to Alice's end step
    Then Alice cannot activate "Grizzly Bears" because of timing

  @cr:113.10b
  Scenario: Losing an ability loses every instance of it
    Given Alice controls "Serra Angel", "Flight", "Forest"
    And "Flight" is attached to "Serra Angel"
    And Alice has "Canopy Claws" in hand
    When Alice casts "Canopy Claws" targeting "Serra Angel"
    And the stack resolves
    Then "Serra Angel" does not have flying

  @cr:113.12
  Scenario: Being unblockable by an effect is no ability to be lost
    Given Alice controls "Dwarven Warriors", "Grizzly Bears"
    And Bob controls "Hill Giant"
    And Alice controls 4 "Plains"
    And Alice has "Humility" in hand
    When Alice activates "Dwarven Warriors" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Humility"
    And the stack resolves
    And Alice attacks with "Grizzly Bears"
    Then Bob cannot block "Grizzly Bears" with "Hill Giant" because of restriction
