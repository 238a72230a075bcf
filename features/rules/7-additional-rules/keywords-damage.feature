Feature: Keywords that change what damage does

  @cr:702.2 @cr:702.2b @cr:704.5h
  Scenario: One damage from deathtouch destroys a large creature
    Given Alice controls "Craw Wurm"
    And Bob controls "Typhoid Rats"
    When Alice attacks with "Craw Wurm"
    And Bob blocks "Craw Wurm" with "Typhoid Rats"
    And combat ends
    Then Alice has "Craw Wurm" in graveyard

  @cr:702.2b @cr:704.5h
  Scenario: Regeneration answers deathtouch, and the old damage does not kill later
    Given the card:
      """
      CARD Test Adder
      COST 0
      TYPE Creature
      SUB Snake
      PT 1/1
      KEYWORD deathtouch
      ACTIVATED sacrifice(this)
        target $t, any-target
        damage this, 1, $t
      END
      """
    And Alice controls "Test Adder"
    And Bob controls "Wall of Bone", "Swamp"
    When Alice activates "Test Adder" targeting "Wall of Bone"
    And Bob activates "Wall of Bone"
    And the stack resolves
    Then "Wall of Bone" is tapped
    When the turn ends
    Then "Wall of Bone" is on the battlefield

  @cr:702.2c
  Scenario: With deathtouch, one damage to the blocker frees the rest to trample
    Given Alice controls "Axebane Ferox", "Primal Rage"
    And Bob controls "Wall of Stone"
    When Alice attacks with "Axebane Ferox"
    And Bob blocks "Axebane Ferox" with "Wall of Stone"
    And combat ends
    And Alice answers "combat-damage" with 1 to "Wall of Stone", 3 to Bob
    Then Bob has 17 life
    And Bob has "Wall of Stone" in graveyard

  @cr:702.2d @cr:702.15d
  Scenario: Deathtouch and lifelink work on a spell
    Given the card:
      """
      CARD Test Venom
      COST 0
      TYPE Instant
      KEYWORD deathtouch, lifelink
      SPELL
        target $t, creature
        damage this, 1, $t
      END
      """
    And Bob controls "Craw Wurm"
    And Alice has "Test Venom" in hand
    When Alice casts "Test Venom" targeting "Craw Wurm"
    And the stack resolves
    Then Bob has "Craw Wurm" in graveyard
    And Alice has 21 life

  @cr:702.2e @cr:702.15c
  Scenario: A sacrificed source keeps the deathtouch and lifelink that it last had
    Given Alice controls "Shock Troops", "Swamp"
    And Bob controls "Craw Wurm"
    And Alice has "Toxin Analysis" in hand
    When Alice casts "Toxin Analysis" targeting "Shock Troops"
    And the stack resolves
    And Alice activates "Shock Troops" targeting "Craw Wurm"
    And the stack resolves
    Then Bob has "Craw Wurm" in graveyard
    And Alice has 22 life

  @cr:704.7
  Scenario: One regeneration is enough against deathtouch twice
    Given the card:
      """
      CARD Test Adder
      COST 0
      TYPE Creature
      SUB Snake
      PT 1/1
      KEYWORD deathtouch
      ACTIVATED sacrifice(this)
        target $t, any-target
        damage this, 1, $t
      END
      """
    And the card:
      """
      CARD Test Anointing
      COST 0
      TYPE Instant
      SPELL
        target $t, creature
        lasting this-turn
          affect $t, gain([deathtouch, lifelink])
      END
      """
    And Alice controls "Test Adder"
    And Bob controls "Wall of Bone", "Swamp"
    And Alice has "Test Anointing" in hand
    When Alice casts "Test Anointing" targeting "Test Adder"
    And the stack resolves
    And Alice activates "Test Adder" targeting "Wall of Bone"
    And Bob activates "Wall of Bone"
    And the stack resolves
    Then "Wall of Bone" is tapped

  @cr:702.12 @cr:702.12b
  Scenario: Neither lethal damage nor a destroy effect removes an indestructible creature
    Given Bob controls "Darksteel Myr"
    And Alice controls "Mountain", 4 "Plains"
    And Alice has "Lightning Bolt", "Wrath of God" in hand
    When Alice casts "Lightning Bolt" targeting "Darksteel Myr"
    And the stack resolves
    And Alice casts "Wrath of God"
    And the stack resolves
    Then "Darksteel Myr" has 3 damage

  @cr:702.12b
  Scenario: Damage stays marked, and kills once indestructible is lost
    Given Bob controls "Darksteel Myr"
    And Alice controls "Mountain", "Island"
    And Alice has "Lightning Bolt", "Gift of Tusks" in hand
    When Alice casts "Lightning Bolt" targeting "Darksteel Myr"
    And the stack resolves
    And Alice casts "Gift of Tusks" targeting "Darksteel Myr"
    And the stack resolves
    Then Bob has "Darksteel Myr" in graveyard

  @cr:702.15 @cr:702.15b
  Scenario: Lifelink pays the controller, not the owner, for all the damage dealt
    Given Alice controls "Story Seeker"
    And "Story Seeker" is owned by Bob
    And Bob controls "Llanowar Elves"
    When Alice attacks with "Story Seeker"
    And Bob blocks "Story Seeker" with "Llanowar Elves"
    And combat ends
    Then Alice has 22 life
    And Bob has 20 life

  @cr:702.15b
  Scenario: A blocker's lifelink saves its controller from simultaneous lethal damage
    Given Alice controls "Grizzly Bears", "Hill Giant"
    And Bob controls "Story Seeker"
    And Bob has 2 life
    When Alice attacks with "Grizzly Bears", "Hill Giant"
    And Bob blocks "Grizzly Bears" with "Story Seeker"
    And combat ends
    Then Bob has 1 life
    And the game is not over

  @cr:702.15e
  Scenario: Two lifelinkers hitting at once are two gains
    Given Alice controls 2 "Story Seeker", "Ajani's Pridemate"
    When Alice attacks with "Story Seeker", "Story Seeker"
    And combat ends
    Then Alice has 24 life
    And "Ajani's Pridemate" has 2 +1/+1 counters

  @cr:702.15e
  Scenario: One lifelinker hitting two blockers is one gain
    Given Alice controls "Story Seeker", "Ajani's Pridemate"
    And Bob controls "Ornithopter", "Wall of Wood"
    When Alice attacks with "Story Seeker"
    And Bob blocks "Story Seeker" with "Ornithopter", "Wall of Wood"
    And combat ends
    And Alice answers "combat-damage" with 1 to "Ornithopter", 1 to "Wall of Wood"
    Then Alice has 22 life
    And "Ajani's Pridemate" has 1 +1/+1 counter

  @cr:702.15f
  Scenario: Lifelink twice gains life once
    Given Alice controls "Story Seeker", "Lifelink"
    And "Lifelink" is attached to "Story Seeker"
    When Alice attacks with "Story Seeker"
    And combat ends
    Then Alice has 22 life

  @cr:702.90 @cr:702.90b
  Scenario: Infect poisons a player and leaves their life alone
    Given Alice controls "Glistener Elf"
    When Alice attacks with "Glistener Elf"
    And combat ends
    Then Bob has 20 life
    And Bob has 1 poison counter

  @cr:702.90c
  Scenario: Infect shrinks a creature and marks no damage
    Given Alice controls "Glistener Elf"
    And Bob controls "Hill Giant"
    When Alice attacks with "Glistener Elf"
    And Bob blocks "Glistener Elf" with "Hill Giant"
    And combat ends
    Then "Hill Giant" has no damage
    And "Hill Giant" has 1 -1/-1 counter
    And "Hill Giant" is 2/2

  @cr:702.90d
  Scenario: A sacrificed source keeps the infect that it last had
    Given Alice controls "Shock Troops", "Swamp"
    And Alice has "Tainted Strike" in hand
    When Alice casts "Tainted Strike" targeting "Shock Troops"
    And the stack resolves
    And Alice activates "Shock Troops" targeting Bob
    And the stack resolves
    Then Bob has 20 life
    And Bob has 2 poison counters

  @cr:702.90e
  Scenario: Infect works on a spell
    Given the card:
      """
      CARD Test Blight
      COST 0
      TYPE Instant
      KEYWORD infect
      SPELL
        target $t, any-target
        damage this, 2, $t
      END
      """
    And Alice has "Test Blight" in hand
    When Alice casts "Test Blight" targeting Bob
    And the stack resolves
    Then Bob has 20 life
    And Bob has 2 poison counters

  @cr:702.90f
  Scenario: Infect twice poisons once
    Given Alice controls "Glistener Elf", "Swamp"
    And Alice has "Tainted Strike" in hand
    When Alice casts "Tainted Strike" targeting "Glistener Elf"
    And the stack resolves
    And Alice attacks with "Glistener Elf"
    And combat ends
    Then Bob has 2 poison counters
