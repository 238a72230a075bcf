Feature: Cards, permanents, tokens, spells and emblems

  @cr:108.2 @cr:108.2b @cr:111.6
  Scenario: Tokens are not counted among cards, but die with other creatures
    Given the card:
      """
      CARD Test Census
      COST 0
      TYPE Sorcery
      SPELL
        gain-life you, count(card & creature & in(battlefield))
      END
      """
    And Alice controls "Grizzly Bears"
    And Alice controls 6 "Plains"
    And Alice has "Servo Exhibition", "Test Census", "Wrath of God" in hand
    When Alice casts "Servo Exhibition"
    And the stack resolves
    And Alice casts "Test Census"
    And the stack resolves
    Then Alice has 21 life
    When Alice casts "Wrath of God"
    And the stack resolves
    Then Alice controls no "Servo"

  @cr:108.3 @cr:110.2 @cr:110.2a
  Scenario: A card taken from a graveyard serves whoever fetched it and keeps its owner
    Given Bob has "Grizzly Bears" in graveyard
    And Alice controls 4 "Plains", "Forest", "Mountain"
    And Alice has "Hymn of Rebirth", "Lightning Bolt" in hand
    When Alice casts "Hymn of Rebirth" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice controls "Grizzly Bears"
    And "Grizzly Bears" is owned by Bob
    When Alice casts "Lightning Bolt" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob has "Grizzly Bears" in graveyard

  @cr:108.3b @cr:400.11a @cr:400.11b
  Scenario: A card fetched from the sideboard belongs to its fetcher and stays in the game
    Given Alice has "Ornithopter" in sideboard
    And Alice controls 4 "Swamp", "Mountain"
    And Alice has "Mastermind's Acquisition", "Lightning Bolt" in hand
    Then Alice cannot cast "Ornithopter" in sideboard
    When Alice casts "Mastermind's Acquisition" choosing mode 2
    And the stack resolves
    And Alice casts "Ornithopter"
    And the stack resolves
    Then "Ornithopter" is owned by Alice
    When Alice casts "Lightning Bolt" targeting "Ornithopter"
    And the stack resolves
    And the turn ends
    Then Alice has "Ornithopter" in graveyard
    And Alice has 0 cards in sideboard

  @cr:108.4 @cr:108.4a @cr:109.4
  Scenario: A dead creature's last controller is forgotten, and its owner stands in
    Given the card:
      """
      CARD Test Grave Tax
      COST 0
      TYPE Instant
      SPELL
        target $card, in(graveyard)
        lose-life controller-of($card), 2
      END
      """
    And Alice controls "Grizzly Bears"
    And "Grizzly Bears" is owned by Bob
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt", "Test Grave Tax" in hand
    When Alice casts "Lightning Bolt" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Test Grave Tax" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob has 18 life
    And Alice has 20 life

  @cr:109.2 @cr:115.2 @cr:403.2
  Scenario: A creature means one on the battlefield
    Given Alice has "Grizzly Bears" in graveyard
    And Bob has "Hill Giant" in hand
    And Bob controls "Savannah Lions"
    And Alice controls 4 "Plains", 2 "Swamp"
    And Alice has "Wrath of God", "Terror" in hand
    Then Alice cannot cast "Terror" targeting "Grizzly Bears" in graveyard because of target
    When Alice casts "Wrath of God"
    And the stack resolves
    Then Bob has "Savannah Lions" in graveyard
    And Bob has "Hill Giant" in hand

  @cr:109.2a
  Scenario: A card in a named zone is found only there
    Given Alice has "Grizzly Bears" in graveyard
    And Alice controls "Hill Giant"
    And Alice has "Gray Ogre" in exile
    And Alice controls "Swamp"
    And Alice has "Raise Dead" in hand
    Then Alice cannot cast "Raise Dead" targeting "Hill Giant" on the battlefield because of target
    And Alice cannot cast "Raise Dead" targeting "Gray Ogre" in exile because of target
    When Alice casts "Raise Dead" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has "Grizzly Bears" in hand

  @cr:109.2b @cr:112.1 @cr:405.1
  Scenario: A card is a spell only while it is on the stack
    Given Alice controls 2 "Forest"
    And Alice has "Grizzly Bears" in hand
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    When Alice casts "Grizzly Bears"
    Then Alice has 0 cards in hand
    And the stack is "Grizzly Bears"
    And Bob can cast "Counterspell" targeting "Grizzly Bears"
    When the stack resolves
    Then Bob cannot cast "Counterspell" targeting "Grizzly Bears" on the battlefield because of target

  @cr:109.2c @cr:120.7
  Scenario: A source can be chosen after it has left the battlefield
    Given Alice controls "Orcish Artillery"
    And Bob controls "Circle of Protection: Red", "Plains", "Hill Giant"
    And Bob controls 2 "Swamp"
    And Bob has "Terror" in hand
    When Alice activates "Orcish Artillery" targeting Bob
    And Bob casts "Terror" targeting "Orcish Artillery"
    And the top of the stack resolves
    And Bob activates "Circle of Protection: Red"
    And the stack resolves
    And Bob answers "choose" with "Orcish Artillery"
    Then Bob has 20 life
    And Alice has 17 life

  @cr:109.3 @cr:110.5a
  Scenario: A copy takes characteristics and not the tapped status
    Given Bob controls tapped "Hill Giant"
    And Alice controls 4 "Island"
    And Alice has "Clone" in hand
    When Alice casts "Clone"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice's "Hill Giant" is 3/3
    And Alice's "Hill Giant" is red
    And Alice's "Hill Giant" is untapped

  @cr:109.4a
  Scenario: The mana of a borrowed land goes to the one who taps it
    Given Alice controls "Forest"
    And "Forest" is owned by Bob
    When Alice taps "Forest" for {G}
    Then Alice has {G} in her mana pool
    And Bob has no mana in his mana pool

  @cr:109.4b @cr:113.8
  Scenario: A borrowed creature's death trigger belongs to the borrower
    Given Alice controls "Guardian Automaton"
    And "Guardian Automaton" is owned by Bob
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting "Guardian Automaton"
    And the stack resolves
    Then Alice has 23 life
    And Bob has 20 life

  @cr:109.5 @cr:117.2b @cr:405.6b
  Scenario: A static ability follows its new controller at once
    Given Bob controls "Castle", "Hill Giant"
    And Alice controls "Grizzly Bears", 5 "Mountain"
    And Alice has "Word of Seizing" in hand
    When Alice casts "Word of Seizing" targeting "Castle"
    And the top of the stack resolves
    Then the stack is empty
    And "Grizzly Bears" is 2/4
    And "Hill Giant" is 3/3

  @cr:110.1 @cr:403.3
  Scenario: Only what is on the battlefield can be targeted as a permanent
    Given Alice controls "Forest"
    And Alice has "Hill Giant" in graveyard
    And Alice has "Beast Within" in hand
    And Alice controls 2 "Forest", 3 "Forest"
    And Alice has "Grizzly Bears" in hand
    When Alice casts "Grizzly Bears"
    Then Alice cannot cast "Beast Within" targeting "Grizzly Bears" on the stack because of target
    And Alice cannot cast "Beast Within" targeting "Hill Giant" in graveyard because of target
    When the stack resolves
    Then Alice can cast "Beast Within" targeting "Grizzly Bears"

  @cr:110.3 @cr:302.4c @cr:208.4a
  Scenario: Size starts from the printed numbers and takes effects on top
    Given Alice controls "Craw Wurm", "Holy Strength"
    And "Holy Strength" is attached to "Craw Wurm"
    And Alice controls 4 "Plains"
    And Alice has "Humility" in hand
    Then "Craw Wurm" is 7/6
    When Alice casts "Humility"
    And the stack resolves
    Then "Craw Wurm" is 2/3

  @cr:110.4 @cr:304.4 @cr:400.4a
  Scenario: An instant that would enter the battlefield stays where it is
    Given the card:
      """
      CARD Test Summons
      COST 0
      TYPE Instant
      SPELL
        target $card, in(graveyard)
        move $card, battlefield
      END
      """
    And Alice has "Lightning Bolt" in graveyard
    And Alice has "Test Summons" in hand
    When Alice casts "Test Summons" targeting "Lightning Bolt"
    And the stack resolves
    Then Alice has "Lightning Bolt" in graveyard
    And Alice controls no "Lightning Bolt"

  @cr:110.4a
  Scenario: Permanent cards include lands and leave out instants and sorceries
    Given Alice controls "Nissa, Vital Force"
    And Alice has "Forest", "Castle", "Lightning Bolt", "Stone Rain", "Karn, the Great Creator", "Grizzly Bears", "Sol Ring" in graveyard
    When Alice activates ability 2 of "Nissa, Vital Force"
    Then Alice is asked "target" with options "Forest", "Castle", "Karn, the Great Creator", "Grizzly Bears", "Sol Ring"

  @cr:110.5b
  Scenario: A permanent enters untapped unless something says otherwise
    Given Alice controls 5 "Plains"
    And Alice has "Sol Ring", "Nevinyrral's Disk" in hand
    When Alice casts "Sol Ring"
    And the stack resolves
    Then "Sol Ring" is untapped
    When Alice casts "Nevinyrral's Disk"
    And the stack resolves
    Then "Nevinyrral's Disk" is tapped

  @cr:110.5c
  Scenario: A tapped permanent stays tapped through changes of type and controller
    Given the card:
      """
      CARD Test Petrify
      COST 0
      TYPE Instant
      SPELL
        target $chosen, permanent
        lasting this-turn
          affect $chosen, set-types([artifact])
      END
      """
    And the card:
      """
      CARD Test Theft
      COST 0
      TYPE Instant
      SPELL
        target $chosen, permanent
        lasting forever
          affect $chosen, controller(you)
      END
      """
    And Bob controls tapped "Grizzly Bears"
    And Alice has "Test Petrify", "Test Theft" in hand
    When Alice casts "Test Petrify" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Test Theft" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice controls tapped "Grizzly Bears"

  @cr:110.5d
  Scenario: A card in a graveyard is neither tapped nor untapped
    Given the card:
      """
      CARD Test Tapped Count
      COST 0
      TYPE Sorcery
      SPELL
        gain-life you, count(tapped & in(graveyard)) + count(untapped & in(graveyard)) + count(tapped & creature)
      END
      """
    And Bob controls tapped "Grizzly Bears", tapped "Craw Wurm"
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt", "Test Tapped Count" in hand
    When Alice casts "Lightning Bolt" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Test Tapped Count"
    And the stack resolves
    Then Alice has 21 life

  @cr:111.1 @cr:111.2 @cr:111.4
  Scenario: A token is owned by the player who creates it and is named for its subtype
    Given the card:
      """
      CARD Test Donation
      COST 0
      TYPE Sorcery
      SPELL
        create-token opponent, 1, token([green, creature, Ox], power: 2, toughness: 4)
      END
      """
    And Alice has "Test Donation" in hand
    When Alice casts "Test Donation"
    And the stack resolves
    Then Bob controls "Ox Token"
    And "Ox Token" is a token
    And "Ox Token" is owned by Bob

  @cr:111.3 @cr:111.4 @cr:205.2c
  Scenario: A token has what its maker lists, and a copy of it has the same
    Given the card:
      """
      CARD Test Census
      COST 0
      TYPE Sorcery
      SPELL
        gain-life you, count(card & creature & in(battlefield))
      END
      """
    And Alice controls "The Hive", 5 "Plains"
    And Alice controls 4 "Island"
    And Alice has "Clone", "Test Census" in hand
    When Alice activates "The Hive"
    And the stack resolves
    And Alice casts "Clone"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice controls 2 "Wasp"
    When Alice casts "Test Census"
    And the stack resolves
    Then Alice has 21 life

  @cr:111.3
  Scenario: A token has the listed types and abilities and no color that wasn't listed
    Given Alice controls "The Hive", 5 "Plains"
    When Alice activates "The Hive"
    And the stack resolves
    Then "Wasp" is an artifact
    And "Wasp" is an Insect
    And "Wasp" has flying
    And "Wasp" is colorless
    And "Wasp" is 1/1

  @cr:111.5
  Scenario: A token that couldn't enter is not created
    Given the card:
      """
      CARD Test Barrier
      COST 0
      TYPE Enchantment
      STATIC
        cant enters(artifact)
      END
      """
    And Bob controls "Test Barrier"
    And Alice controls 2 "Plains"
    And Alice has "Servo Exhibition" in hand
    When Alice casts "Servo Exhibition"
    And the stack resolves
    Then Alice controls no "Servo"

  @cr:111.5
  Scenario: No token is made as a copy of an instant
    Given the card:
      """
      CARD Test Replica
      COST 0
      TYPE Instant
      SPELL
        target $card, in(graveyard)
        create-copy you, $card
      END
      """
    And Alice has "Lightning Bolt" in graveyard
    And Alice has "Test Replica" in hand
    When Alice casts "Test Replica" targeting "Lightning Bolt"
    And the stack resolves
    Then Alice controls no "Lightning Bolt"

  @cr:111.7
  Scenario: A token dies, triggers, and leaves nothing in the graveyard
    Given Bob controls "Servo", "Soul Net"
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting "Servo"
    And the top of the stack resolves
    Then the stack is "Soul Net"
    And Bob has 0 cards in graveyard

  @cr:111.8
  Scenario: A flickered token doesn't come back
    Given Alice controls "Servo"
    And Alice controls "Plains"
    And Alice has "Cloudshift" in hand
    When Alice casts "Cloudshift" targeting "Servo"
    And the stack resolves
    Then Alice controls no "Servo"
    And Alice has 0 cards in exile

  @cr:111.9
  Scenario: A legendary token has its given name and falls under the legend rule
    Given the card:
      """
      CARD Test Herald
      COST 0
      TYPE Sorcery
      SPELL
        create-token you, 1, token([legendary, creature, Cat], power: 2, toughness: 2, name: "Mossback")
      END
      """
    And Alice has 2 "Test Herald" in hand
    When Alice casts "Test Herald"
    And the stack resolves
    Then "Mossback" is legendary
    When Alice casts "Test Herald"
    And the stack resolves
    Then Alice controls 1 "Mossback"

  @cr:111.12
  Scenario: Copying nothing creates no token
    Given the card:
      """
      CARD Test Token Watch
      COST 0
      TYPE Enchantment
      TRIGGERED creates-tokens(you)
        gain-life you, 1
      END
      """
    And the card:
      """
      CARD Test Lone Copy
      COST 0
      TYPE Sorcery
      SPELL
        create-copy you, attacking
      END
      """
    And Alice controls "Grizzly Bears", "Test Token Watch"
    And Alice has "Test Lone Copy" in hand
    When Alice casts "Test Lone Copy"
    And the stack resolves
    Then Alice controls 1 "Grizzly Bears"
    And Alice has 20 life

  @cr:111.13
  Scenario: A copied creature spell becomes a token that was never created
    Given the card:
      """
      CARD Test Token Watch
      COST 0
      TYPE Enchantment
      TRIGGERED creates-tokens(you)
        gain-life you, 1
      END
      """
    And the card:
      """
      CARD Test Census
      COST 0
      TYPE Sorcery
      SPELL
        gain-life you, count(card & creature & in(battlefield))
      END
      """
    And Alice controls "Doubling Season", "Test Token Watch"
    And Alice controls 2 "Forest", "Island", "Forest"
    And Alice has "Grizzly Bears", "Double Major", "Test Census" in hand
    When Alice casts "Grizzly Bears"
    And Alice casts "Double Major" targeting "Grizzly Bears"
    And the top of the stack resolves
    And the top of the stack resolves
    Then Alice controls 1 "Grizzly Bears"
    When the stack resolves
    Then Alice controls 2 "Grizzly Bears"
    When Alice casts "Test Census"
    And the stack resolves
    Then Alice has 21 life

  @cr:112.1a @cr:112.2
  Scenario: A copy is a spell that belongs to its maker and can be countered
    Given Alice controls "Mountain", 2 "Island"
    And Alice has "Lightning Bolt", "Counterspell" in hand
    And Bob controls 2 "Island"
    And Bob has "Twincast" in hand
    And Bob will answer "may" with no
    When Alice casts "Lightning Bolt" targeting Bob
    And Bob casts "Twincast" targeting "Lightning Bolt"
    And the top of the stack resolves
    And Alice casts "Counterspell" targeting Bob's "Lightning Bolt"
    And the top of the stack resolves
    Then the stack is Alice's "Lightning Bolt"
    When the stack resolves
    Then Bob has 17 life

  @cr:112.3 @cr:405.4
  Scenario: A spell has its card's color until an effect changes it
    Given Bob controls "Deathgrip", 2 "Swamp"
    And Alice controls 2 "Forest", "Mountain"
    And Alice has "Grizzly Bears", "Chaoslace" in hand
    When Alice casts "Grizzly Bears"
    Then Bob can activate "Deathgrip" targeting "Grizzly Bears"
    When Alice casts "Chaoslace" targeting "Grizzly Bears"
    And the top of the stack resolves
    Then Bob cannot activate "Deathgrip" targeting "Grizzly Bears" because of target

  @cr:112.4 @cr:400.7a
  Scenario: A spell's changed color stays on the permanent
    Given Alice controls 2 "Forest", "Mountain"
    And Alice has "Grizzly Bears", "Chaoslace" in hand
    When Alice casts "Grizzly Bears"
    And Alice casts "Chaoslace" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice controls "Grizzly Bears"
    And "Grizzly Bears" is red

  @cr:114.1 @cr:114.2 @cr:114.4 @cr:109.4c @cr:408.2
  Scenario: An emblem works for the player who got it after its maker is gone
    Given Alice controls "Chandra, Torch of Defiance"
    And "Chandra, Torch of Defiance" has 7 loyalty counters
    And Alice has "Ornithopter" in hand
    And Bob controls "Forest"
    And Bob has "Fog" in hand
    When Alice activates ability 4 of "Chandra, Torch of Defiance"
    And the stack resolves
    Then Alice has "Chandra, Torch of Defiance" in graveyard
    And Alice controls "Chandra, Torch of Defiance Emblem"
    When Alice casts "Ornithopter"
    And Alice answers "target" with Bob
    And the stack resolves
    Then Bob has 15 life
    When Bob casts "Fog"
    And the stack resolves
    Then Bob has 15 life
    And Alice has 20 life

  @cr:114.3
  Scenario: An emblem has no color, so protection from red doesn't stop it
    Given Alice controls "Chandra, Torch of Defiance Emblem"
    And Bob controls "Grizzly Bears", "Red Ward"
    And "Red Ward" is attached to "Grizzly Bears"
    And Alice has "Ornithopter" in hand
    When Alice casts "Ornithopter"
    And Alice answers "target" with "Grizzly Bears"
    And the stack resolves
    Then Bob has "Grizzly Bears" in graveyard

  @cr:114.5 @cr:408.1
  Scenario: An emblem outlasts the exile of all permanents
    Given Alice controls "Nissa, Vital Force Emblem", "Forest", 5 "Mountain"
    And Alice has "Apocalypse" in hand
    When Alice casts "Apocalypse"
    And the stack resolves
    Then Alice has "Forest" in exile
    And Alice controls "Nissa, Vital Force Emblem"

  @cr:110.4c
  Scenario: A permanent left with no permanent type stays on the battlefield
    Given the card:
      """
      CARD Test Untype
      COST 0
      TYPE Instant
      SPELL
        target $chosen, permanent
        lasting this-turn
          affect $chosen, set-types([kindred])
      END
      """
    And Alice controls "Grizzly Bears", 2 "Plains", "Swamp"
    And Alice has "Test Untype", "Vindicate" in hand
    When Alice casts "Test Untype" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is not a creature
    When Alice casts "Vindicate" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has "Grizzly Bears" in graveyard
