Feature: Predefined tokens

  @cr:111.10b
  Scenario: Food
    Given Alice has "Bake into a Pie" in hand
    And Alice controls 4 "Swamp", 2 "Forest"
    And Bob controls "Grizzly Bears"
    When Alice casts "Bake into a Pie"
    And the stack resolves
    And Alice activates "Food"
    And the stack resolves
    Then Alice has 23 life
    And Alice controls 6 tapped permanents
    And Alice controls no tokens

  @cr:111.10c
  Scenario: Gold needs no tapping
    Given the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        create-token you, 1, gold, tapped
      END
      """
    And Alice has "Rite" in hand
    When Alice casts "Rite"
    And the stack resolves
    And Alice taps "Gold" for {U}
    Then Alice has {U} in her mana pool
    And Alice controls no tokens

  @cr:111.10d
  Scenario: Walker
    Given the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        create-token you, 1, walker
      END
      """
    And Alice has "Rite" in hand
    When Alice casts "Rite"
    And the stack resolves
    Then "Walker" is 2/2
    And "Walker" is a black Zombie creature

  @cr:111.10e
  Scenario: Shard
    Given the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        create-token you, 1, shard
      END
      """
    And Alice has "Rite" in hand
    And Alice controls 2 "Forest"
    And Alice has "Terror", "Fog" on top of her library
    And Alice will answer "scry" with "Terror"
    When Alice casts "Rite"
    And the stack resolves
    Then "Shard" is an enchantment
    When Alice activates "Shard"
    And the stack resolves
    Then Alice has "Fog" in hand
    And Alice controls no tokens

  @cr:111.10g
  Scenario: Blood
    Given Alice has "Vampires' Vengeance" in hand
    And Alice controls "Forest", 3 "Mountain"
    And Alice has "Terror" in hand
    When Alice casts "Vampires' Vengeance"
    And the stack resolves
    And Alice activates "Blood"
    And the stack resolves
    Then Alice has "Terror" in graveyard
    And Alice has "Filler" in hand
    And Alice controls no tokens

  @cr:111.10h
  Scenario: A Powerstone pays for artifacts and abilities only
    Given the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        create-token you, 1, powerstone
      END
      """
    And Alice has "Rite" in hand
    And Alice controls "Forest"
    And Alice has "Grizzly Bears", "Howling Mine" in hand
    When Alice casts "Rite"
    And the stack resolves
    Then Alice cannot cast "Grizzly Bears" because of cost
    And Alice can cast "Howling Mine"

  @cr:111.10h
  Scenario: A Powerstone pays for an ability
    Given the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        create-token you, 1, powerstone
        create-token you, 1, clue
      END
      """
    And Alice has "Rite" in hand
    And Alice controls "Forest"
    When Alice casts "Rite"
    And the stack resolves
    And Alice activates "Clue"
    And the stack resolves
    Then Alice has 1 card in hand

  @cr:111.10w
  Scenario: Vibranium
    Given the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        create-token you, 1, vibranium
        destroy artifact
      END
      """
    And Alice has "Rite" in hand
    And Alice controls "Forest"
    And Alice has "Grizzly Bears", "Howling Mine" in hand
    When Alice casts "Rite"
    And the stack resolves
    Then Alice cannot cast "Grizzly Bears" because of cost
    And Alice can cast "Howling Mine"

  @cr:111.10s
  Scenario: Map
    Given Alice has "Spyglass Siren" in hand
    And Alice controls "Forest", "Grizzly Bears", "Snow-Covered Island"
    And Alice has "Island" on top of her library
    When Alice casts "Spyglass Siren"
    And the stack resolves
    And Alice activates "Map" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has "Island" in hand
    And Alice controls no tokens

  @cr:111.10t
  Scenario: Junk
    Given Alice controls 3 "Forest"
    And Alice has "Break Down" in hand
    And Alice has "Island" on top of her library
    And Bob controls "Sol Ring"
    When Alice casts "Break Down"
    And the stack resolves
    And Alice activates "Junk"
    And the stack resolves
    Then Alice can play "Island"
    When the game advances to turn 5
    And the game advances to Alice's precombat main phase
    Then Alice cannot play "Island"

  @cr:111.10u
  Scenario: Lander
    Given Alice has "Sami's Curiosity" in hand
    And Alice controls 2 "Forest", "Forest"
    And Alice has "Island" in library
    And Alice will answer "search" with "Island"
    When Alice casts "Sami's Curiosity"
    And the stack resolves
    And Alice activates "Lander"
    And the stack resolves
    Then Alice controls tapped "Island"
    And Alice's library was shuffled

  @cr:111.10v
  Scenario: Mutagen
    Given Alice has "Mutant Chain Reaction" in hand
    And Alice controls "Forest", "Grizzly Bears", 3 "Forest"
    When Alice casts "Mutant Chain Reaction"
    And the stack resolves
    And the game advances to Alice's beginning of combat
    Then Alice cannot activate "Mutagen" because of timing
    When combat ends
    And Alice activates "Mutagen" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 3/3

  @cr:111.10j
  Scenario: Cursed
    Given the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        create-token you, 1, cursed-role, attached-to: creature
      END
      """
    And Alice has "Rite" in hand
    And Alice controls "Grizzly Bears"
    When Alice casts "Rite"
    And the stack resolves
    Then "Grizzly Bears" is 1/1
    And "Cursed" is attached to "Grizzly Bears"
    And "Cursed Role" is a colorless Aura Role enchantment

  @cr:111.10k
  Scenario: Monster
    Given Alice has "Curse of the Werefox" in hand
    And Alice controls "Grizzly Bears", 3 "Forest"
    When Alice casts "Curse of the Werefox"
    And the stack resolves
    Then "Grizzly Bears" is 3/3
    And "Grizzly Bears" has trample

  @cr:111.10m
  Scenario: Royal
    Given Alice has "Royal Treatment" in hand
    And Alice controls "Grizzly Bears", "Forest"
    When Alice casts "Royal Treatment"
    And the stack resolves
    Then "Grizzly Bears" is 3/3
    And "Grizzly Bears" has ward {1}

  @cr:111.10n
  Scenario: Sorcerer
    Given the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        create-token you, 1, sorcerer-role, attached-to: creature
      END
      """
    And Alice has "Rite" in hand
    And Alice controls "Grizzly Bears"
    And Alice will answer "scry" with nothing
    When Alice casts "Rite"
    And the stack resolves
    And Alice attacks with "Grizzly Bears"
    And combat ends
    Then Bob has 17 life

  @cr:111.10p
  Scenario: Virtuous
    Given the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        create-token you, 1, virtuous-role, attached-to: creature
      END
      """
    And Alice has "Rite" in hand
    And Alice controls "Grizzly Bears"
    And Alice controls "Bad Moon"
    And Bob controls "Bad Moon"
    When Alice casts "Rite"
    And the stack resolves
    Then "Grizzly Bears" is 4/4

  @cr:111.10r
  Scenario: Young Hero grows only while it is small
    Given the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        create-token you, 1, young-hero-role, attached-to: creature
      END
      """
    And Alice has "Rite" in hand
    And Alice controls "Grizzly Bears"
    And Alice controls "Craw Wurm"
    When Alice casts "Rite"
    And the stack resolves
    And Alice attacks with "Grizzly Bears", "Craw Wurm"
    And combat ends
    Then "Grizzly Bears" is 3/3
    And "Craw Wurm" is 6/4

  @cr:111.10q @cr:704.5z
  Scenario: A second Role sends the first to the graveyard
    Given the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        create-token you, 1, wicked-role, attached-to: creature
        create-token you, 1, wicked-role, attached-to: creature
      END
      """
    And Alice has "Rite" in hand
    And Alice controls "Grizzly Bears"
    When Alice casts "Rite"
    And the stack resolves
    Then "Grizzly Bears" is 3/3
    And Bob has 19 life
    And the game's invariants hold

  @cr:303.4i
  Scenario: A Role for a creature that has left is not created
    Given the card:
      """
      CARD Token Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED enters(token)
        gain-life you, 1
      END
      """
    And the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        remember $gone, creature
        destroy $gone
        create-token you, 1, wicked-role, attached-to: $gone
      END
      """
    And Alice has "Rite" in hand
    And Alice controls "Grizzly Bears", "Token Watcher"
    When Alice casts "Rite"
    And the stack resolves
    Then Alice has 20 life
    And Bob has 20 life
