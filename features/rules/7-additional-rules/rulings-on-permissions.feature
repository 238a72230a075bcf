Feature: Corners of casting from elsewhere and at other times, on printed cards

  @cr:601.3e
  Scenario: A permission for creature spells doesn't allow bestowing
    Given Alice controls "Garruk's Horde"
    And Alice has "Nyxborn Rollicker" on top of her library
    And Alice controls "Wastes", "Mountain"
    Then Alice can cast "Nyxborn Rollicker"
    And Alice cannot cast "Nyxborn Rollicker" using bestow because of restriction

  @cr:715.3a
  Scenario: A permission for creature spells doesn't allow the Adventure
    Given Alice controls "Garruk's Horde"
    And Alice has "Bonecrusher Giant" on top of her library
    And Alice controls 2 "Wastes", "Mountain"
    Then Alice can cast "Bonecrusher Giant"
    And Alice cannot cast "Stomp" in library because of restriction

  @cr:715.3a
  Scenario: A permission for instants allows the Adventure of a creature card
    Given Alice controls "Melek, Izzet Paragon"
    And Alice has "Bonecrusher Giant" on top of her library
    And Alice controls "Wastes", "Mountain"
    And Alice will answer "may" with no
    When Alice casts "Stomp" targeting Bob
    And the stack resolves
    Then Bob has 16 life
    And Alice has "Bonecrusher Giant" in exile

  @cr:712.12
  Scenario: A permission for lands allows the land on the back of a spell
    Given Alice controls "Crucible of Worlds"
    And Alice has "Bala Ged Recovery" in graveyard
    When Alice plays "Bala Ged Sanctuary"
    Then Alice controls tapped "Bala Ged Sanctuary"

  @cr:712.8a
  Scenario: A land on the back of a card isn't a land card in the graveyard
    Given Alice has "Bala Ged Recovery", "Forest" in graveyard
    And Alice controls 3 "Wastes", "Forest"
    And Alice has "Splendid Reclamation" in hand
    When Alice casts "Splendid Reclamation"
    And the stack resolves
    Then Alice has "Bala Ged Recovery" in graveyard
    And Alice controls tapped "Forest"

  @cr:712.14b
  Scenario: A land on the back of a sorcery stays in exile when it is flickered
    Given Alice controls "Bala Ged Sanctuary", "Grizzly Bears"
    And Alice controls 2 "Wastes", "Island"
    And Alice has "Ghostly Flicker" in hand
    When Alice casts "Ghostly Flicker" targeting "Bala Ged Sanctuary", "Grizzly Bears"
    And the stack resolves
    Then Alice has "Bala Ged Recovery" in exile

  @cr:601.3e
  Scenario: A permission for noncreature spells allows bestowing
    Given Alice controls "Elsha of the Infinite", "Grizzly Bears"
    And Alice has "Nyxborn Rollicker" on top of her library
    And Alice controls "Wastes", "Mountain"
    When Alice casts "Nyxborn Rollicker" using bestow targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 3/3

  @cr:718.3b
  Scenario: A permission for colorless spells doesn't allow a prototype's color
    Given the card:
      """
      CARD Test Window
      COST 0
      TYPE Enchantment
      ORACLE You may cast colorless spells from the top of your library.
      END
      """
    And Alice controls "Test Window"
    And Alice has "Blitz Automaton" on top of her library
    And Alice controls 6 "Wastes", "Mountain"
    Then Alice can cast "Blitz Automaton"
    And Alice cannot cast "Blitz Automaton" using prototype because of restriction

  @cr:601.3b
  Scenario: Sigarda's Aid lets a card be bestowed at instant speed
    Given it is Bob's upkeep
    And Alice controls "Sigarda's Aid", "Grizzly Bears"
    And Alice has "Nyxborn Rollicker" in hand
    And Alice controls "Wastes", "Mountain"
    When Alice casts "Nyxborn Rollicker" using bestow targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 3/3

  @cr:708.4
  Scenario: Flash on the card doesn't help it be cast face down
    Given it is Bob's upkeep
    And Alice controls "Yeva, Nature's Herald"
    And Alice has "Woolly Loxodon" in hand
    And Alice controls 5 "Wastes", 2 "Forest"
    Then Alice can cast "Woolly Loxodon"
    And Alice cannot cast "Woolly Loxodon" using morph because of timing

  @cr:601.2f
  Scenario: Thalia taxes a bestowed spell and an Adventure
    Given Bob controls "Thalia, Guardian of Thraben"
    And Alice controls "Grizzly Bears"
    And Alice has "Nyxborn Rollicker", "Bonecrusher Giant" in hand
    And Alice controls "Wastes", "Mountain"
    Then Alice cannot cast "Nyxborn Rollicker" using bestow because of cost
    And Alice cannot cast "Stomp" because of cost
    And Alice can cast "Nyxborn Rollicker"

  @cr:708.4
  Scenario: Meddling Mage doesn't stop the named card being cast face down
    Given Bob controls "Meddling Mage"
    And Alice controls 3 "Wastes"
    And Alice has "Woolly Loxodon" in hand
    And Bob will answer "name" with "Woolly Loxodon"
    When Alice casts "Woolly Loxodon" using morph
    And the stack resolves
    Then Alice controls 1 face down creature

  @cr:709.3a
  Scenario: Meddling Mage stops one half of a split card
    Given Bob controls "Meddling Mage"
    And Alice has "Fire // Ice" in hand
    And Alice controls "Wastes", "Island", "Mountain"
    And Bob will answer "name" with "Fire"
    Then Alice cannot cast "Fire" because of restriction
    And Alice can cast "Ice"

  @cr:709.4d
  Scenario: Meddling Mage on one half stops the fused spell
    Given Bob controls "Meddling Mage", "Sol Ring", "Glorious Anthem"
    And Alice has "Wear // Tear" in hand
    And Alice controls "Wastes", "Plains", "Mountain"
    And Bob will answer "name" with "Tear"
    Then Alice can cast "Wear"
    And Alice cannot cast "Wear // Tear" using fuse because of restriction

  @cr:702.29a
  Scenario: Pithing Needle stops cycling
    Given Bob controls "Pithing Needle"
    And Alice has "Ridge Rannet" in hand
    And Alice controls 2 "Wastes"
    And Bob will answer "name" with "Ridge Rannet"
    Then Alice cannot use cycling of "Ridge Rannet" because of restriction

  @cr:116.2f
  Scenario: Pithing Needle doesn't stop suspending
    Given Bob controls "Pithing Needle"
    And Alice has "Rift Bolt" in hand
    And Alice controls "Mountain"
    And Bob will answer "name" with "Rift Bolt"
    When Alice uses suspend of "Rift Bolt"
    Then Alice has "Rift Bolt" in exile

  @cr:202.3e
  Scenario: Chalice of the Void counts X, and counts a face-down spell as nothing
    Given Bob controls "Chalice of the Void"
    And Alice controls 4 "Wastes"
    And Alice has "Woolly Loxodon", "Endless One" in hand
    When Alice casts "Woolly Loxodon" using morph
    And the stack resolves
    And Alice casts "Endless One" with X=1
    And the stack resolves
    Then Alice has "Woolly Loxodon" in graveyard
    And Alice controls "Endless One"

  @cr:601.3a
  Scenario: Void Winnower allows an X that makes the mana value odd
    Given Bob controls "Void Winnower"
    And Alice has "Endless One" in hand
    And Alice controls 2 "Wastes"
    Then Alice can cast "Endless One" with X=1
    And Alice cannot cast "Endless One" with X=2 because of restriction

  @cr:601.3a
  Scenario: Gaddock Teeg allows a bestowed creature only below four
    Given Bob controls "Gaddock Teeg"
    And Alice controls "Grizzly Bears"
    And Alice has "Nimbus Naiad", "Celestial Archon" in hand
    And Alice controls 5 "Wastes", 2 "Plains", "Island"
    Then Alice can cast "Nimbus Naiad" using bestow
    And Alice cannot cast "Celestial Archon" using bestow because of restriction

  @cr:118.9d
  Scenario: Omniscience leaves a kicker to be paid
    Given Alice controls "Omniscience"
    And Alice controls 4 "Wastes"
    And Alice has "Burst Lightning" in hand
    When Alice casts "Burst Lightning" without paying its mana cost using kicker targeting Bob
    And the stack resolves
    Then Bob has 16 life

  @cr:118.9a
  Scenario: Omniscience can't be joined with overload
    Given Alice controls "Omniscience"
    And Alice has "Cyclonic Rift" in hand
    And Bob controls "Grizzly Bears"
    Then Alice cannot cast "Cyclonic Rift" without paying its mana cost using overload because of restriction

  @cr:715.3d
  Scenario: A card that is exiled to be played may go on an Adventure
    Given Alice has "Bonecrusher Giant", "Forest" on top of her library
    And Alice controls 5 "Wastes", 3 "Mountain"
    And Alice has "Light Up the Stage" in hand
    When Alice casts "Light Up the Stage"
    And the stack resolves
    And Alice casts "Stomp" targeting Bob
    And the stack resolves
    And the game advances to Alice's upkeep
    And the game advances to Alice's upkeep
    And the game advances to Alice's precombat main
    And Alice casts "Bonecrusher Giant"
    And the stack resolves
    Then Alice controls "Bonecrusher Giant"

  @cr:715.3a
  Scenario: Cascade may cast the Adventure of the card that it finds
    Given Alice has "Bonecrusher Giant" on top of her library
    And Alice controls 2 "Wastes", "Mountain", "Forest"
    And Alice has "Bloodbraid Elf" in hand
    And Alice will answer "may" with yes
    And Alice will answer "mode" with 2
    And Alice will answer "target" with Bob
    When Alice casts "Bloodbraid Elf"
    And the stack resolves
    Then Bob has 18 life
    And Alice has "Bonecrusher Giant" in exile

  @cr:702.85a
  Scenario: Cascade can't cast a back face that costs too much
    Given Alice has "Birgi, God of Storytelling" on top of her library
    And Alice controls 2 "Wastes", "Mountain", "Forest"
    And Alice has "Bloodbraid Elf" in hand
    And Alice will answer "may" with yes
    When Alice casts "Bloodbraid Elf"
    And the stack resolves
    Then Alice controls "Birgi, God of Storytelling"
    And Alice was never asked "mode"

  Scenario: Grafdigger's Cage stops undying and flashback
    Given Bob controls "Grafdigger's Cage"
    And Alice controls "Young Wolf"
    And Alice has "Think Twice" in graveyard
    And Alice controls 2 "Wastes", "Island"
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Bob casts "Shock" targeting "Young Wolf"
    And the stack resolves
    Then Alice has "Young Wolf" in graveyard
    And Alice cannot cast "Think Twice" in graveyard because of restriction

  @cr:701.40f
  Scenario: Grafdigger's Cage stops manifesting from a library
    Given Bob controls "Grafdigger's Cage"
    And Alice has "Forest" on top of her library
    And Alice controls "Wastes", "Plains"
    And Alice has "Soul Summons" in hand
    When Alice casts "Soul Summons"
    And the stack resolves
    Then Alice has "Forest" on top of her library

  Scenario: Containment Priest exiles a manifested land
    Given Bob controls "Containment Priest"
    And Alice has "Forest" on top of her library
    And Alice controls "Wastes", "Plains"
    And Alice has "Soul Summons" in hand
    When Alice casts "Soul Summons"
    And the stack resolves
    Then Alice has "Forest" in exile

  Scenario: Drannith Magistrate stops a commander
    Given it is a Commander game
    And Bob controls "Drannith Magistrate"
    And Alice has "Isamaru, Hound of Konda" in the command zone
    And Alice controls "Plains"
    Then Alice cannot cast "Isamaru, Hound of Konda" in the command zone because of restriction

  @cr:903.8
  Scenario: Commander tax is added to a dash cost
    Given it is a Commander game
    And Alice has "Ragavan, Nimble Pilferer" in the command zone
    And Alice has cast "Ragavan, Nimble Pilferer" from the command zone 1 time
    And Alice controls 2 "Wastes", "Mountain"
    Then Alice cannot cast "Ragavan, Nimble Pilferer" using dash because of cost
    And Alice can cast "Ragavan, Nimble Pilferer"

  Scenario: Underworld Breach's escape leaves the spell in the graveyard
    Given Alice controls "Underworld Breach"
    And Alice has "Shock", 3 "Filler" in graveyard
    And Alice controls "Mountain"
    When Alice casts "Shock" using escape targeting Bob
    And the stack resolves
    Then Alice has "Shock" in graveyard
    And Alice has 3 cards in exile

  @cr:611.2c
  Scenario: Past in Flames doesn't reach a card that comes later
    Given Alice controls 3 "Wastes", 3 "Mountain"
    And Alice has "Past in Flames", "Shock" in hand
    When Alice casts "Past in Flames"
    And the stack resolves
    And Alice casts "Shock" targeting Bob
    And the stack resolves
    Then Alice cannot cast "Shock" in graveyard because of restriction

  Scenario: Yawgmoth's Will exiles itself
    Given Alice controls 2 "Wastes", "Swamp"
    And Alice has "Yawgmoth's Will" in hand
    When Alice casts "Yawgmoth's Will"
    And the stack resolves
    Then Alice has "Yawgmoth's Will" in exile

  @cr:601.3e
  Scenario: Lurrus counts X in the spell
    Given Alice controls "Lurrus of the Dream-Den"
    And Alice has "Endless One" in graveyard
    And Alice controls 3 "Wastes"
    Then Alice can cast "Endless One" with X=2
    And Alice cannot cast "Endless One" with X=3 because of restriction

  @cr:406.3
  Scenario: A player who exiled a card face down with Gonti goes on seeing it
    Given Bob has "Grizzly Bears" on top of his library
    And Alice controls 2 "Wastes", 2 "Swamp"
    And Alice has "Gonti, Lord of Luxury" in hand
    And Bob controls "Wastes", 2 "Swamp"
    And Bob has "Murder" in hand
    And Alice will answer "choose" with "Grizzly Bears"
    When Alice casts "Gonti, Lord of Luxury"
    And the stack resolves
    And Bob casts "Murder" targeting "Gonti, Lord of Luxury"
    And the stack resolves
    Then Alice can see "Grizzly Bears"
    And Bob cannot see "Grizzly Bears"
