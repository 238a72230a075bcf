Feature: Rulings on much-played removal and counterspells

  @cr:608.2h
  Scenario: Swords to Plowshares gives life for the last power, to the last controller
    Given Bob controls "Grizzly Bears"
    And Alice controls "Glorious Anthem"
    And Alice controls 2 "Wastes", "Mountain"
    And Alice has "Act of Treason" in hand
    And Bob controls "Plains"
    And Bob has "Swords to Plowshares" in hand
    When Alice casts "Act of Treason" targeting "Grizzly Bears"
    And the stack resolves
    And Bob casts "Swords to Plowshares" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has 23 life
    And Bob has 20 life
    And Bob has "Grizzly Bears" in exile

  @cr:107.1b
  Scenario: Swords to Plowshares takes no life for a negative power
    Given Bob controls "Grizzly Bears"
    And Alice controls "Forest", "Plains"
    And Alice has "Shrink", "Swords to Plowshares" in hand
    When Alice casts "Shrink" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Swords to Plowshares" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob has 20 life

  Scenario: Path to Exile that is declined shuffles nothing
    Given Bob controls "Grizzly Bears"
    And Alice controls "Plains"
    And Alice has "Path to Exile" in hand
    And Bob will answer "may" with no
    When Alice casts "Path to Exile" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob's library was not shuffled

  Scenario: Beast Within gives a Beast for a permanent that survives
    Given Bob controls "Darksteel Myr"
    And Alice controls 2 "Wastes", "Forest"
    And Alice has "Beast Within" in hand
    When Alice casts "Beast Within" targeting "Darksteel Myr"
    And the stack resolves
    Then Bob controls "Darksteel Myr", "Beast"

  Scenario: Chaos Warp on a token still shuffles and reveals
    Given Bob controls "Servo"
    And Bob's library is "Forest"
    And Alice controls 2 "Wastes", "Mountain"
    And Alice has "Chaos Warp" in hand
    When Alice casts "Chaos Warp" targeting "Servo"
    And the stack resolves
    Then Bob controls "Forest"
    And Bob's library was shuffled

  @cr:303.4g
  Scenario: Chaos Warp leaves an Aura with nothing to enchant on the library
    Given Bob controls "Servo"
    And Bob's library is "Holy Strength"
    And Alice controls 2 "Wastes", "Mountain"
    And Alice has "Chaos Warp" in hand
    When Alice casts "Chaos Warp" targeting "Servo"
    And the stack resolves
    Then Bob's library is "Holy Strength"

  Scenario: Chaos Warp on a stolen permanent is its owner's gamble
    Given Bob controls "Grizzly Bears"
    And Bob's library is empty
    And Alice controls 4 "Wastes", 2 "Mountain"
    And Alice has "Act of Treason", "Chaos Warp" in hand
    When Alice casts "Act of Treason" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Chaos Warp" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob controls "Grizzly Bears"

  Scenario: Chaos Warp goes on when the commander takes the command zone
    Given it is a Commander game
    And Bob controls "Isamaru, Hound of Konda"
    And "Isamaru, Hound of Konda" is Bob's commander
    And Bob's library is "Forest"
    And Alice controls 2 "Wastes", "Mountain"
    And Alice has "Chaos Warp" in hand
    And Bob will answer "may" with yes
    When Alice casts "Chaos Warp" targeting "Isamaru, Hound of Konda"
    And the stack resolves
    Then Bob controls "Forest"
    And Bob has "Isamaru, Hound of Konda" in the command zone

  Scenario: Swan Song gives its Bird for a spell that can't be countered
    Given Alice controls "Grizzly Bears"
    And Alice controls "Island"
    And Alice has "Swan Song" in hand
    And Bob controls "Swamp", "Forest"
    And Bob has "Abrupt Decay" in hand
    When Bob casts "Abrupt Decay" targeting "Grizzly Bears"
    And Alice casts "Swan Song" targeting "Abrupt Decay"
    And the stack resolves
    Then Bob controls "Bird"
    And Alice has "Grizzly Bears" in graveyard

  Scenario: Force of Negation doesn't exile a spell that can't be countered
    Given Alice controls "Grizzly Bears"
    And Alice controls "Wastes", 2 "Island"
    And Alice has "Force of Negation" in hand
    And Bob controls "Swamp", "Forest"
    And Bob has "Abrupt Decay" in hand
    When Bob casts "Abrupt Decay" targeting "Grizzly Bears"
    And Alice casts "Force of Negation" targeting "Abrupt Decay"
    And the stack resolves
    Then Bob has "Abrupt Decay" in graveyard
    And Alice has "Grizzly Bears" in graveyard

  @cr:202.3e
  Scenario: Feed the Swarm counts X as nothing
    Given Bob controls "Walking Ballista"
    And "Walking Ballista" has 2 +1/+1 counters
    And Alice controls "Wastes", "Swamp"
    And Alice has "Feed the Swarm" in hand
    When Alice casts "Feed the Swarm" targeting "Walking Ballista"
    And the stack resolves
    Then Alice has 20 life

  @cr:107.3b
  Scenario: Toxic Deluge cast for free still takes life for X
    Given Alice has "Toxic Deluge" on top of her library
    And Bob controls "Hill Giant"
    And Alice controls 2 "Wastes", "Mountain", "Forest"
    And Alice has "Bloodbraid Elf" in hand
    And Alice will answer "may" with yes
    And Alice will answer "x-value" with 3
    When Alice casts "Bloodbraid Elf"
    And the stack resolves
    Then Alice has 17 life
    And Bob has "Hill Giant" in graveyard
    And Alice controls "Bloodbraid Elf"

  @cr:610.3
  Scenario: Austere Command's later mode destroys what an earlier one gave back
    Given Alice controls "Grizzly Bears"
    And it is Bob's precombat main
    And Bob controls 6 "Wastes", 3 "Plains"
    And Bob has "Banishing Light", "Austere Command" in hand
    When Bob casts "Banishing Light"
    And the stack resolves
    And Bob casts "Austere Command" choosing modes 2 and 3
    And the stack resolves
    Then Alice has "Grizzly Bears" in graveyard

  @cr:608.2c
  Scenario: A Blood Artist that dies to the earlier mode doesn't see the later one
    Given Alice controls "Blood Artist", "Craw Wurm"
    And Alice controls 4 "Wastes", 2 "Plains"
    And Alice has "Austere Command" in hand
    And Alice will answer "target" with Bob
    When Alice casts "Austere Command" choosing modes 3 and 4
    And the stack resolves
    Then Bob has 19 life

  Scenario: Fumigate counts creatures that were exiled instead
    Given Bob controls "Rest in Peace", 2 "Grizzly Bears", "Darksteel Myr"
    And Alice controls 3 "Wastes", 2 "Plains"
    And Alice has "Fumigate" in hand
    When Alice casts "Fumigate"
    And the stack resolves
    Then Alice has 22 life

  Scenario: Noxious Gearhulk gains the last toughness of a commander that it destroys
    Given it is a Commander game
    And Bob controls "Isamaru, Hound of Konda", "Glorious Anthem"
    And "Isamaru, Hound of Konda" is Bob's commander
    And Alice controls 4 "Wastes", 2 "Swamp"
    And Alice has "Noxious Gearhulk" in hand
    And Alice will answer "may" with yes
    And Bob will answer "may" with yes
    When Alice casts "Noxious Gearhulk"
    And the stack resolves
    Then Alice has 43 life

  @cr:702.11e
  Scenario: Shadowspear takes away hexproof from a color too
    Given Alice controls "Shadowspear"
    And Bob controls "Knight of Grace"
    And Alice controls 2 "Wastes", 2 "Swamp"
    And Alice has "Murder" in hand
    When Alice activates ability 1 of "Shadowspear"
    And the stack resolves
    And Alice casts "Murder" targeting "Knight of Grace"
    And the stack resolves
    Then Bob has "Knight of Grace" in graveyard

  Scenario: Massacre Wurm drains the player who controlled a stolen creature
    Given Alice controls "Massacre Wurm", "Grizzly Bears"
    And it is Bob's precombat main
    And Alice controls "Mountain"
    And Alice has "Shock" in hand
    And Bob controls 2 "Wastes", "Mountain"
    And Bob has "Act of Treason" in hand
    When Bob casts "Act of Treason" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Shock" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob has 18 life
    And Alice has 20 life

  Scenario: Bloodchief Ascension drains the owner of a stolen creature
    Given Alice controls "Bloodchief Ascension"
    And "Bloodchief Ascension" has 3 quest counters
    And Bob controls "Grizzly Bears"
    And Alice controls 2 "Wastes", 2 "Mountain"
    And Alice has "Act of Treason", "Shock" in hand
    And Alice will answer "may" with yes
    When Alice casts "Act of Treason" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Shock" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob has 18 life
    And Alice has 22 life

  @cr:603.6c
  Scenario: Bloodchief Ascension doesn't look back at what is destroyed with it
    Given Alice controls "Bloodchief Ascension"
    And "Bloodchief Ascension" has 3 quest counters
    And Bob controls "Grizzly Bears"
    And Alice controls 3 "Wastes", 3 "Plains"
    And Alice has "Planar Cleansing" in hand
    When Alice casts "Planar Cleansing"
    And the stack resolves
    Then Bob has 20 life

  Scenario: Mindbreak Trap exiles what can't be countered
    Given Alice controls "Grizzly Bears"
    And Alice controls 2 "Wastes", 2 "Island"
    And Alice has "Mindbreak Trap" in hand
    And Bob controls "Swamp", "Forest"
    And Bob has "Abrupt Decay" in hand
    When Bob casts "Abrupt Decay" targeting "Grizzly Bears"
    And Alice casts "Mindbreak Trap" targeting "Abrupt Decay"
    And the stack resolves
    Then Alice controls "Grizzly Bears"
    And Bob has "Abrupt Decay" in exile

  Scenario: Narset's Reversal keeps a flashback spell out of the hand
    Given Bob has "Think Twice" in graveyard
    And Alice controls 2 "Island"
    And Alice has "Narset's Reversal" in hand
    And Bob controls 2 "Wastes", "Island"
    When Bob casts "Think Twice" using flashback
    And Alice casts "Narset's Reversal" targeting "Think Twice"
    And the stack resolves
    Then Alice has 1 card in hand
    And Bob has "Think Twice" in exile
    And Bob has 0 cards in hand

  Scenario: Deflecting Swat turns a Counterspell on Deflecting Swat
    Given Alice controls 4 "Wastes", "Island", "Mountain"
    And Alice has "Divination", "Deflecting Swat" in hand
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    And Alice will answer "may" with yes
    And Alice will answer "target" with "Deflecting Swat"
    When Alice casts "Divination"
    And Bob casts "Counterspell" targeting "Divination"
    And Alice casts "Deflecting Swat" targeting "Counterspell"
    And the stack resolves
    Then Alice has 2 cards in hand

  Scenario: Pyroblast may be aimed at what isn't blue, and then does nothing
    Given Bob controls "Grizzly Bears"
    And Alice controls "Mountain"
    And Alice has "Pyroblast" in hand
    When Alice casts "Pyroblast" choosing modes 2 targeting "Grizzly Bears"
    And the stack resolves
    Then Bob controls "Grizzly Bears"

  @cr:115.3
  Scenario: Decimate may use one permanent for two of its targets
    Given Bob controls "Ornithopter", "Glorious Anthem", "Tundra"
    And Alice controls 2 "Wastes", "Mountain", "Forest"
    And Alice has "Decimate" in hand
    When Alice casts "Decimate" targeting "Ornithopter", "Ornithopter", "Glorious Anthem", "Tundra"
    And the stack resolves
    Then Bob has "Ornithopter", "Glorious Anthem", "Tundra" in graveyard

  Scenario: Chandra's Ignition uses the creature's lifelink and deathtouch
    Given the players are Alice, Bob and Carol
    And Alice controls "Vampire Nighthawk"
    And Bob controls "Craw Wurm"
    And Alice controls 3 "Wastes", 2 "Mountain"
    And Alice has "Chandra's Ignition" in hand
    When Alice casts "Chandra's Ignition" targeting "Vampire Nighthawk"
    And the stack resolves
    Then Bob has "Craw Wurm" in graveyard
    And Alice has 26 life
    And Carol has 18 life

  Scenario: Kenrith's Transformation leaves a legend legendary, and no artifact
    Given Bob controls "Memnarch"
    And Alice controls "Wastes", "Forest"
    And Alice has "Kenrith's Transformation" in hand
    When Alice casts "Kenrith's Transformation" targeting "Memnarch"
    And the stack resolves
    Then "Memnarch" is a legendary green Elk creature
    And "Memnarch" is not an artifact

  Scenario: All Is Dust takes what is indestructible and spares what is colorless
    Given Bob controls "Avacyn, Angel of Hope", "Ornithopter"
    And Alice controls 7 "Wastes"
    And Alice has "All Is Dust" in hand
    When Alice casts "All Is Dust"
    And the stack resolves
    Then Bob has "Avacyn, Angel of Hope" in graveyard
    And Bob controls "Ornithopter"

  @cr:603.10a
  Scenario: Grave Pact triggers for each creature, though it is destroyed with them
    Given Alice controls "Grave Pact", 2 "Grizzly Bears"
    And Bob controls 2 "Darksteel Myr"
    And Alice controls 3 "Wastes", 3 "Plains"
    And Alice has "Planar Cleansing" in hand
    When Alice casts "Planar Cleansing"
    And the stack resolves
    Then Bob has 2 "Darksteel Myr" in graveyard

  @cr:704.3
  Scenario: A second Elesh Norn shrinks the other side before the legend rule
    Given Alice controls "Elesh Norn, Grand Cenobite" as "old"
    And Bob controls "Serra Angel"
    And Alice controls 5 "Wastes", 2 "Plains"
    And Alice has "Elesh Norn, Grand Cenobite" in hand
    And Alice will answer "choose" with "old"
    When Alice casts "Elesh Norn, Grand Cenobite"
    And the stack resolves
    Then Bob has "Serra Angel" in graveyard

  Scenario: Steel Hellkite spares the player whom it didn't hit
    Given the players are Alice, Bob and Carol
    And Alice controls "Steel Hellkite"
    And Bob controls "Grizzly Bears"
    And Carol controls "Mind Stone"
    And Alice controls 2 "Wastes"
    When Alice attacks Bob with "Steel Hellkite"
    And combat ends
    And Alice activates ability 2 of "Steel Hellkite" with X=2
    And the stack resolves
    Then Bob has "Grizzly Bears" in graveyard
    And Carol controls "Mind Stone"
