Feature: Continuous effects, text changes, layers and dependency

  @cr:611.2a
  Scenario: An effect lasts as long as it says, and for good if it does not say
    Given Alice controls "Grizzly Bears", "Forest", "Mountain"
    And Alice has "Giant Growth", "Chaoslace" in hand
    When Alice casts "Giant Growth" targeting "Grizzly Bears"
    And Alice casts "Chaoslace" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 5/5
    When the turn ends
    Then "Grizzly Bears" is 2/2
    And "Grizzly Bears" is red

  @cr:611.2b
  Scenario: A duration that has ended does not begin again
    Given the card:
      """
      CARD Test Leash
      COST 0
      TYPE Artifact
      ACTIVATED {0}
        target $t, creature
        lasting as-long-as(is(this, permanent & untapped))
          affect $t, boost(2, 2)
      END
      """
    And Alice controls "Test Leash", "Grizzly Bears", "Island"
    And Alice has "Twiddle" in hand
    When Alice activates "Test Leash" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 4/4
    When Alice casts "Twiddle" targeting "Test Leash"
    And the stack resolves
    And Alice answers "may" with yes
    And the game advances to Bob's upkeep
    And the game advances to Alice's upkeep
    Then "Test Leash" is untapped
    And "Grizzly Bears" is 2/2

  @cr:611.2c
  Scenario: A newcomer misses a spell's bonus but shares its change to the rules
    Given the card:
      """
      CARD Test Surge
      COST 0
      TYPE Instant
      SPELL
        lasting this-turn
          affect creature & controlled-by(you), boost(1, 1)
          cant-be-blocked creature & controlled-by(you)
      END
      """
    And Alice controls "Grizzly Bears", "Mountain"
    And Bob controls "Hill Giant"
    And Alice has "Test Surge", "Raging Goblin" in hand
    When Alice casts "Test Surge"
    And the stack resolves
    And Alice casts "Raging Goblin"
    And the stack resolves
    And Alice attacks with "Raging Goblin"
    Then "Grizzly Bears" is 3/3
    And "Raging Goblin" is 1/1
    And Bob cannot block "Raging Goblin" with "Hill Giant" because of restriction

  @cr:611.2d
  Scenario: A spell's variable bonus is fixed as it resolves
    Given Alice controls "Grizzly Bears", 3 "Snow-Covered Forest"
    And Alice has "Forest", "Mountain" in hand
    And Alice has "Inner Calm, Outer Strength" in hand
    When Alice casts "Inner Calm, Outer Strength" targeting "Grizzly Bears"
    And the stack resolves
    And Alice plays "Forest"
    Then "Grizzly Bears" is 4/4

  @cr:611.3a @cr:613.5
  Scenario: A static bonus follows a creature's color from moment to moment
    Given Alice controls "Crusade", "Grizzly Bears", "Plains", "Forest"
    And Alice has "Purelace", "Lifelace" in hand
    When Alice casts "Purelace" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 3/3
    When Alice casts "Lifelace" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 2/2

  @cr:612.1 @cr:613.1c
  Scenario: A text change reaches the type line, and so the mana that a land makes
    Given Bob controls "Forest"
    And Alice controls "Island"
    And Alice has "Magical Hack" in hand
    When Alice casts "Magical Hack" targeting "Forest"
    And the stack resolves
    And Alice answers "type" with "Forest", "Island"
    Then "Forest" is an Island
    And "Forest" is not a Forest
    And Bob can tap "Forest" for {U}

  @cr:612.2
  Scenario: A color word in a name is not changed
    Given Alice controls "Black Knight", "Island"
    And Alice has "Sleight of Mind" in hand
    When Alice casts "Sleight of Mind" targeting "Black Knight"
    And the stack resolves
    And Alice answers "color" with black, red
    Then Alice controls "Black Knight"
    And "Black Knight" is black
    And "Black Knight" has protection from white

  @cr:612.3
  Scenario: A granted ability is not the creature's text
    Given Alice controls "Grizzly Bears", "Burrowing", "Island"
    And "Burrowing" is attached to "Grizzly Bears"
    And Alice has "Magical Hack" in hand
    When Alice casts "Magical Hack" targeting "Grizzly Bears"
    And the stack resolves
    And Alice answers "type" with "Mountain", "Island"
    Then "Grizzly Bears" has mountainwalk
    And "Grizzly Bears" does not have islandwalk

  @cr:612.4
  Scenario: A token's text can be changed
    Given the card:
      """
      CARD Test Seeds
      COST 0
      TYPE Sorcery
      SPELL
        create-token you, 1, token([green, creature, Dryad], power: 1, toughness: 1, with: [landwalk(Forest)])
      END
      """
    And Alice controls "Island"
    And Alice has "Test Seeds", "Magical Hack" in hand
    When Alice casts "Test Seeds"
    And the stack resolves
    And Alice casts "Magical Hack" targeting "Dryad"
    And the stack resolves
    And Alice answers "type" with "Forest", "Island"
    Then "Dryad" has islandwalk
    And "Dryad" does not have forestwalk

  @cr:613.1 @cr:613.1a @cr:613.2a
  Scenario: A later copy effect goes underneath older changes
    Given Alice controls "Grizzly Bears" as "bears", "Mountain", "Forest", 6 "Island"
    And Bob controls "Air Elemental"
    And Alice has "Chaoslace", "Giant Growth", "True Polymorph" in hand
    When Alice casts "Chaoslace" targeting "bears"
    And Alice casts "Giant Growth" targeting "bears"
    And the stack resolves
    And Alice casts "True Polymorph" targeting "bears", "Air Elemental"
    And the stack resolves
    Then "bears" is 7/7
    And "bears" is red
    And "bears" has flying

  @cr:613.1b
  Scenario: Control is settled before an older bonus looks for its controller's creatures
    Given Alice controls "Castle", 4 "Island"
    And Bob controls "Grizzly Bears"
    And Alice has "Control Magic" in hand
    When Alice casts "Control Magic" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 2/4

  @cr:613.1c
  Scenario: A text change alters what an older type-changing ability does
    Given Alice controls "Evil Presence", "Island"
    And Bob controls "Forest"
    And "Evil Presence" is attached to "Forest"
    And Alice has "Magical Hack" in hand
    When Alice casts "Magical Hack" targeting "Evil Presence"
    And the stack resolves
    And Alice answers "type" with "Swamp", "Plains"
    Then "Forest" is a Plains
    And "Forest" is not a Swamp

  @cr:613.1d
  Scenario: Types are settled before an older color effect looks for creatures
    Given Alice controls "Darkest Hour", "Living Lands", "Forest"
    Then "Forest" is black

  @cr:613.1e
  Scenario: Colors are settled before an older effect grants abilities by color
    Given the card:
      """
      CARD Test Red Paint
      COST 0
      TYPE Enchantment
      STATIC
        affect creature, set-colors(red)
      END
      """
    And the card:
      """
      CARD Test Red Wings
      COST 0
      TYPE Enchantment
      STATIC
        affect creature & red, gain(flying)
      END
      """
    And Alice controls "Test Red Wings", "Test Red Paint", "Grizzly Bears"
    Then "Grizzly Bears" has flying

  @cr:613.1e @cr:613.1f
  Scenario: A color effect works even if its ability is later removed
    Given the card:
      """
      CARD Test Painter
      COST 0
      TYPE Creature
      SUB Human
      PT 1/1
      STATIC
        affect land, set-colors(red)
      STATIC
        affect Wall, gain(flying)
      END
      """
    And Alice controls "Test Painter", "Forest", "Wall of Wood", 2 "Island"
    And Alice has "Ovinize" in hand
    When Alice casts "Ovinize" targeting "Test Painter"
    And the stack resolves
    Then "Forest" is red
    And "Wall of Wood" does not have flying

  @cr:613.1f @cr:613.1g
  Scenario: Abilities are settled before an older bonus looks for flyers
    Given Alice controls "Serra Aviary", "Grizzly Bears", "Island"
    And Alice has "Jump" in hand
    When Alice casts "Jump" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 3/3

  @cr:613.2
  Scenario: Of two copy effects, the later one holds
    Given Alice controls "Grizzly Bears" as "bears", 12 "Island"
    And Bob controls "Air Elemental", "Hill Giant"
    And Alice has 2 "True Polymorph" in hand
    When Alice casts "True Polymorph" targeting "bears", Bob's "Air Elemental"
    And the stack resolves
    And Alice casts "True Polymorph" targeting "bears", "Hill Giant"
    And the stack resolves
    Then "bears" is 3/3
    And "bears" does not have flying

  @cr:613.2b @cr:708.10
  Scenario: A face-down permanent that becomes a copy shows it only when turned up
    Given the card:
      """
      CARD Test Unmask
      COST 0
      TYPE Instant
      SPELL
        turn-face-up face-down
      END
      """
    And the card:
      """
      CARD Test Veil
      COST 0
      TYPE Sorcery
      SPELL
        move creature & in(graveyard, of: you), battlefield, face-down
      END
      """
    And Alice has "Grizzly Bears" as "bears" in graveyard
    And Bob controls "Air Elemental"
    And Alice controls 6 "Island"
    And Alice has "Test Veil", "True Polymorph", "Test Unmask" in hand
    When Alice casts "Test Veil"
    And the stack resolves
    And Alice casts "True Polymorph" targeting "bears", "Air Elemental"
    And the stack resolves
    Then "bears" is 2/2
    And "bears" does not have flying
    When Alice casts "Test Unmask"
    And the stack resolves
    Then "bears" is 4/4

  @cr:613.2c @cr:707.2
  Scenario: A copy takes nothing from later layers, counters or status
    Given Bob controls tapped "Grizzly Bears", "Holy Strength"
    And "Holy Strength" is attached to "Grizzly Bears"
    And "Grizzly Bears" has 1 +1/+1 counter
    And Alice controls "Mountain", 4 "Island"
    And Alice has "Chaoslace", "Clone" in hand
    When Alice casts "Chaoslace" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Clone"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice's "Grizzly Bears" is 2/2
    And Alice's "Grizzly Bears" is green
    And Alice's "Grizzly Bears" is untapped

  @cr:613.3
  Scenario: A defining ability goes before an older effect in its layer
    Given the card:
      """
      CARD Test Blue Paint
      COST 0
      TYPE Enchantment
      STATIC
        affect creature, set-colors(blue)
      END
      """
    And the card:
      """
      CARD Test Ghost
      COST R
      TYPE Creature
      SUB Spirit
      PT 1/1
      DEFINES
        set-colors green
      END
      """
    And the card:
      """
      CARD Test Elfify
      COST 0
      TYPE Enchantment
      STATIC
        affect creature, set-types(Elf)
      END
      """
    And Alice controls "Test Blue Paint", "Test Elfify", "Test Ghost", "Chameleon Colossus"
    Then "Test Ghost" is blue
    And "Test Ghost" is not green
    And "Chameleon Colossus" is not a Goblin

  @cr:613.4 @cr:613.4a @cr:613.4b @cr:613.4c
  Scenario: A set size overrides a defined one, and goes under an older bonus
    Given Alice controls "Nightmare", 3 "Swamp", "Forest", "Island"
    And Alice has "Giant Growth", "Diminish" in hand
    When Alice casts "Giant Growth" targeting "Nightmare"
    And the stack resolves
    And Alice casts "Diminish" targeting "Nightmare"
    And the stack resolves
    Then "Nightmare" is 4/4

  @cr:613.4d
  Scenario: A switch comes after a later bonus, and a second switch undoes it
    Given Alice controls "Giant Spider", 2 "Swamp", 2 "Mountain"
    And Alice has 2 "About Face", "Howl from Beyond" in hand
    When Alice casts "About Face" targeting "Giant Spider"
    And the stack resolves
    And Alice casts "Howl from Beyond" with X=1 targeting "Giant Spider"
    And the stack resolves
    Then "Giant Spider" is 4/3
    When Alice casts "About Face" targeting "Giant Spider"
    And the stack resolves
    Then "Giant Spider" is 3/4

  @cr:613.7 @cr:613.7b
  Scenario: The effect that resolves last wins, whichever was cast first
    Given Alice controls "Grizzly Bears", 2 "Forest"
    And Alice has "Square Up" in hand
    And Bob controls "Island"
    And Bob has "Diminish" in hand
    When Alice casts "Square Up" targeting "Grizzly Bears"
    And Bob casts "Diminish" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 4/4

  @cr:613.7a
  Scenario: A granted static ability is as new as the effect that granted it
    Given the card:
      """
      CARD Test Endow
      COST 0
      TYPE Instant
      SPELL
        target $t, creature
        lasting this-turn
          affect $t
            gain
              static
                affect Wall, base-pt(7, 7)
      END
      """
    And Alice controls "Grizzly Bears", "Wall of Wood", 2 "Plains"
    And Alice has "Humble", "Test Endow" in hand
    When Alice casts "Humble" targeting "Wall of Wood"
    And the stack resolves
    And Alice casts "Test Endow" targeting "Grizzly Bears"
    And the stack resolves
    Then "Wall of Wood" is 7/7

  @cr:613.7d
  Scenario: A permanent that leaves and returns is the newest
    Given the card:
      """
      CARD Test Blue Scribe
      COST 0
      TYPE Creature
      SUB Human
      PT 1/1
      STATIC
        affect creature, set-colors(blue)
      END
      """
    And the card:
      """
      CARD Test Red Scribe
      COST 0
      TYPE Creature
      SUB Human
      PT 1/1
      STATIC
        affect creature, set-colors(red)
      END
      """
    And Alice controls "Test Red Scribe", "Test Blue Scribe", "Grizzly Bears", "Plains"
    And Alice has "Cloudshift" in hand
    Then "Grizzly Bears" is blue
    When Alice casts "Cloudshift" targeting "Test Red Scribe"
    And the stack resolves
    Then "Grizzly Bears" is red

  @cr:613.7e @cr:701.3c
  Scenario: Equipment is new again when it moves to another creature
    Given Alice controls "Neurok Hoversail", "Grizzly Bears", "Hill Giant", 3 "Mountain", 2 "Plains"
    And "Neurok Hoversail" is attached to "Grizzly Bears"
    And Alice has "Gravity Sphere" in hand
    When Alice casts "Gravity Sphere"
    And the stack resolves
    Then "Grizzly Bears" does not have flying
    When Alice equips "Neurok Hoversail" to "Hill Giant"
    And the stack resolves
    Then "Hill Giant" has flying

  @cr:701.3b
  Scenario: Equipping the same creature again changes nothing
    Given Alice controls "Neurok Hoversail", "Grizzly Bears", 3 "Mountain", 2 "Plains"
    And "Neurok Hoversail" is attached to "Grizzly Bears"
    And Alice has "Gravity Sphere" in hand
    When Alice casts "Gravity Sphere"
    And the stack resolves
    And Alice equips "Neurok Hoversail" to "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" does not have flying

  @cr:613.7f
  Scenario: A permanent is new again when it is turned face up
    Given the card:
      """
      CARD Test Blue Paint
      COST 0
      TYPE Enchantment
      STATIC
        affect creature, set-colors(blue)
      END
      """
    And the card:
      """
      CARD Test Red Scribe
      COST 0
      TYPE Creature
      SUB Human
      PT 1/1
      STATIC
        affect creature, set-colors(red)
      END
      """
    And the card:
      """
      CARD Test Unmask
      COST 0
      TYPE Instant
      SPELL
        turn-face-up face-down
      END
      """
    And the card:
      """
      CARD Test Veil
      COST 0
      TYPE Sorcery
      SPELL
        move creature & in(graveyard, of: you), battlefield, face-down
      END
      """
    And Alice controls "Grizzly Bears"
    And Alice has "Test Red Scribe" in graveyard
    And Alice has "Test Veil", "Test Blue Paint", "Test Unmask" in hand
    When Alice casts "Test Veil"
    And the stack resolves
    And Alice casts "Test Blue Paint"
    And the stack resolves
    And Alice casts "Test Unmask"
    And the stack resolves
    Then "Grizzly Bears" is red

  @cr:613.7m
  Scenario: Of permanents that enter together, the nonactive player's is the newer
    Given the card:
      """
      CARD Test Blue Scribe
      COST 0
      TYPE Creature
      SUB Human
      PT 1/1
      STATIC
        affect creature, set-colors(blue)
      END
      """
    And the card:
      """
      CARD Test Red Scribe
      COST 0
      TYPE Creature
      SUB Human
      PT 1/1
      STATIC
        affect creature, set-colors(red)
      END
      """
    And the card:
      """
      CARD Test Mass Rising
      COST 0
      TYPE Sorcery
      SPELL
        move creature & in(graveyard), battlefield, under: owner-of(it)
      END
      """
    And Alice controls "Grizzly Bears"
    And Bob has "Test Blue Scribe" in graveyard
    And Alice has "Test Red Scribe" in graveyard
    And Alice has "Test Mass Rising" in hand
    When Alice casts "Test Mass Rising"
    And the stack resolves
    Then "Grizzly Bears" is blue

  @cr:613.7m
  Scenario: The same holds in the second player's turn
    Given the card:
      """
      CARD Test Blue Scribe
      COST 0
      TYPE Creature
      SUB Human
      PT 1/1
      STATIC
        affect creature, set-colors(blue)
      END
      """
    And the card:
      """
      CARD Test Red Scribe
      COST 0
      TYPE Creature
      SUB Human
      PT 1/1
      STATIC
        affect creature, set-colors(red)
      END
      """
    And the card:
      """
      CARD Test Mass Rising
      COST 0
      TYPE Sorcery
      SPELL
        move creature & in(graveyard), battlefield, under: owner-of(it)
      END
      """
    And it is Bob's precombat main phase
    And Alice controls "Grizzly Bears"
    And Bob has "Test Blue Scribe" in graveyard
    And Alice has "Test Red Scribe" in graveyard
    And Bob has "Test Mass Rising" in hand
    When Bob casts "Test Mass Rising"
    And the stack resolves
    Then "Grizzly Bears" is red

  @cr:613.8 @cr:613.8a @cr:613.8b
  Scenario: An older effect waits for one that changes what it applies to
    Given the card:
      """
      CARD Test Waker
      COST 0
      TYPE Enchantment
      STATIC
        affect artifact & !creature, [add-types(creature), base-pt(4, 4)]
      END
      """
    And the card:
      """
      CARD Test Gilder
      COST 0
      TYPE Enchantment
      STATIC
        affect land, add-types(artifact)
      END
      """
    And Alice controls "Test Waker", "Test Gilder", "Forest"
    Then "Forest" is a creature
    And "Forest" is 4/4

  @cr:613.8a
  Scenario: An older effect waits for one that takes it away
    Given Alice controls "Urborg, Tomb of Yawgmoth", "Forest", "Blood Moon"
    Then "Forest" is not a Swamp
    And "Urborg, Tomb of Yawgmoth" is a Mountain

  @cr:613.8b
  Scenario: Effects that depend on each other go by age
    Given the card:
      """
      CARD Test Flood
      COST 0
      TYPE Enchantment
      STATIC
        affect Forest, set-types(Island)
      END
      """
    And the card:
      """
      CARD Test Drain
      COST 0
      TYPE Enchantment
      STATIC
        affect Island, set-types(Forest)
      END
      """
    And Alice controls "Test Flood", "Test Drain", "Forest", "Island"
    Then "Forest" is a Forest
    And "Island" is a Forest

  @cr:613.8b
  Scenario: The same loop in the other order gives the other result
    Given the card:
      """
      CARD Test Flood
      COST 0
      TYPE Enchantment
      STATIC
        affect Forest, set-types(Island)
      END
      """
    And the card:
      """
      CARD Test Drain
      COST 0
      TYPE Enchantment
      STATIC
        affect Island, set-types(Forest)
      END
      """
    And Alice controls "Test Drain", "Test Flood", "Forest", "Island"
    Then "Forest" is an Island
    And "Island" is an Island

  @cr:613.8c
  Scenario: A dependency that appears only after the first effect is heeded
    Given the card:
      """
      CARD Test Flood
      COST 0
      TYPE Enchantment
      STATIC
        affect Forest, set-types(Island)
      END
      """
    And the card:
      """
      CARD Test Rot
      COST 0
      TYPE Enchantment
      STATIC
        affect Island, set-types(Swamp)
      END
      """
    And the card:
      """
      CARD Test Erupt
      COST 0
      TYPE Enchantment
      STATIC
        affect Swamp, set-types(Mountain)
      END
      """
    And Alice controls "Test Flood", "Test Erupt", "Test Rot", "Forest"
    Then "Forest" is a Mountain

  @cr:613.9
  Scenario: The later of granting and removing an ability wins
    Given the card:
      """
      CARD Test Gravity
      COST 0
      TYPE Enchantment
      STATIC
        affect creature, lose(flying)
      END
      """
    And Alice controls "Grizzly Bears", "Test Gravity", "Island"
    And Alice has "Jump", "Test Gravity" in hand
    When Alice casts "Jump" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" has flying
    When Alice casts "Test Gravity"
    And the stack resolves
    Then "Grizzly Bears" does not have flying

  @cr:613.11
  Scenario: The later of two hand sizes holds
    Given Alice controls "Library of Leng", "Recycle"
    And Alice has 4 cards in hand
    When the turn ends
    Then Alice has 2 cards in hand

  @cr:613.11
  Scenario: A rule about creatures sees their final characteristics
    Given Alice controls "Meekstone", tapped "Savannah Lions", "Crusade", tapped "Grizzly Bears"
    When the game advances to Alice's upkeep
    Then "Savannah Lions" is tapped
    And "Grizzly Bears" is untapped

  @cr:611.2a @cr:613.1b
  Scenario: Control from a spell returns to the Aura's controller when it ends
    Given Alice controls "Control Magic"
    And Bob controls "Grizzly Bears", 5 "Mountain"
    And "Control Magic" is attached to "Grizzly Bears"
    And Bob has "Act of Aggression" in hand
    When Bob casts "Act of Aggression" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob controls "Grizzly Bears"
    When the turn ends
    Then Alice controls "Grizzly Bears"

  @cr:613.1b @cr:613.8a
  Scenario: Stealing a control Aura steals its creature too
    Given Alice controls "Control Magic"
    And Bob controls "Grizzly Bears", 5 "Mountain"
    And "Control Magic" is attached to "Grizzly Bears"
    And Bob has "Word of Seizing" in hand
    When Bob casts "Word of Seizing" targeting "Control Magic"
    And the stack resolves
    Then Bob controls "Grizzly Bears"

  @cr:613.6
  Scenario: An effect that began in the type layer still sets size after its ability is removed
    Given Alice controls "Humility", "Opalescence", "Crusade"
    Then "Humility" is 4/4
    And "Crusade" is 2/2

  @cr:613.6
  Scenario: An animation that stops fitting its own filter still sets size
    Given Alice controls "March of the Machines", "Sol Ring"
    Then "Sol Ring" is 1/1

  @cr:613.7b @cr:613.1f
  Scenario: An ability gained after all are removed stays
    Given Alice controls "Humility", "Air Elemental", "Island"
    And Alice has "Jump" in hand
    Then "Air Elemental" does not have flying
    When Alice casts "Jump" targeting "Air Elemental"
    And the stack resolves
    Then "Air Elemental" has flying

  @cr:613.7c
  Scenario: A keyword counter is as new as the latest of its kind
    Given Alice controls "Grizzly Bears", 6 "Plains", 3 "Mountain"
    And Alice has 2 "Spontaneous Flight", "Gravity Sphere" in hand
    When Alice casts "Spontaneous Flight" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Gravity Sphere"
    And the stack resolves
    Then "Grizzly Bears" does not have flying
    When Alice casts "Spontaneous Flight" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" has flying

  @cr:613.8a
  Scenario: Conversion waits for the Blood Moon that came after it
    Given Alice controls "Conversion", "Blood Moon", "Bayou"
    Then "Bayou" is a Plains
    And "Bayou" is not a Mountain

  @cr:613.8a
  Scenario: Kormus Bell waits for the Urborg that came after it
    Given Alice controls "Kormus Bell", "Urborg, Tomb of Yawgmoth", "Forest"
    Then "Forest" is 1/1
    And "Forest" is black

  @cr:612.1
  Scenario: A text change on a permanent spell carries over to the permanent
    Given Alice controls "Grizzly Bears", 2 "Plains", "Island"
    And Alice has "Crusade", "Sleight of Mind" in hand
    When Alice casts "Crusade"
    And Alice casts "Sleight of Mind" targeting "Crusade"
    And the stack resolves
    And Alice answers "color" with white, green
    Then "Grizzly Bears" is 3/3

  @cr:613.1c
  Scenario: Two text changes apply in their order
    Given Alice controls "Crusade", "Hill Giant", "Grizzly Bears", 2 "Island"
    And Alice has 2 "Sleight of Mind" in hand
    When Alice casts "Sleight of Mind" targeting "Crusade"
    And the stack resolves
    And Alice answers "color" with white, green
    And Alice casts "Sleight of Mind" targeting "Crusade"
    And the stack resolves
    And Alice answers "color" with green, red
    Then "Hill Giant" is 4/4
    And "Grizzly Bears" is 2/2

  @cr:613.2c
  Scenario: A text change is not copied
    Given Bob controls "Bog Wraith"
    And Alice controls 5 "Island"
    And Alice has "Magical Hack", "Clone" in hand
    When Alice casts "Magical Hack" targeting "Bog Wraith"
    And the stack resolves
    And Alice answers "type" with "Swamp", "Island"
    And Alice casts "Clone"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice's "Bog Wraith" has swampwalk
    And Bob's "Bog Wraith" has islandwalk
