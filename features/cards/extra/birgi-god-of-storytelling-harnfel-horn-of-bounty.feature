Feature: Birgi, God of Storytelling // Harnfel, Horn of Bounty

  @proves:birgi-god-of-storytelling-harnfel-horn-of-bounty @ruling
  Scenario: Casting a spell gives a red mana through the stack, and it stays for the turn
    Given Alice controls "Birgi, God of Storytelling"
    And Alice has "Ornithopter" in hand
    When Alice casts "Ornithopter"
    Then the stack is "Birgi, God of Storytelling", "Ornithopter"
    And Alice has no mana in her mana pool
    When the stack resolves
    And the game advances to Alice's end step
    Then Alice has {R} in her mana pool
    And Bob has no mana in his mana pool
    When the turn ends
    Then Alice has no mana in her mana pool

  @proves:birgi-god-of-storytelling-harnfel-horn-of-bounty
  Scenario: The opponent's spell gives nothing
    Given Alice controls "Birgi, God of Storytelling"
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Bob casts "Lightning Bolt" targeting Alice
    Then the stack is "Lightning Bolt"

  @proves:birgi-god-of-storytelling-harnfel-horn-of-bounty @ruling @cr:702.142a
  Scenario: A creature that attacked boasts twice, and one that stayed home not at all
    Given Alice controls "Birgi, God of Storytelling", "Duskwielder" as "raider", "Duskwielder" as "idler", 4 "Plains"
    When Alice attacks with "raider"
    And Alice activates "raider"
    And Alice activates "raider"
    And the stack resolves
    Then Alice has 22 life
    And Alice cannot activate "raider" because of restriction
    And Alice cannot activate "idler" because of restriction
    And it is Alice's declare attackers step

  @proves:birgi-god-of-storytelling-harnfel-horn-of-bounty
  Scenario: The opponent's creature boasts once
    Given Bob controls "Birgi, God of Storytelling"
    And Alice controls "Duskwielder", 3 "Plains"
    When Alice attacks with "Duskwielder"
    And Alice activates "Duskwielder"
    And the stack resolves
    Then Alice cannot activate "Duskwielder" because of restriction

  @proves:birgi-god-of-storytelling-harnfel-horn-of-bounty
  Scenario: A boaster stolen during the opponent's turn gets no second boast
    Given Bob controls "Birgi, God of Storytelling", 5 "Mountain", 3 "Plains"
    And Bob has "Act of Aggression" in hand
    And Alice controls "Duskwielder"
    When Alice attacks with "Duskwielder"
    And Bob casts "Act of Aggression" targeting "Duskwielder"
    And the stack resolves
    And Bob activates "Duskwielder"
    And the stack resolves
    Then Bob has 21 life
    And Bob cannot activate "Duskwielder" because of restriction

  @proves:birgi-god-of-storytelling-harnfel-horn-of-bounty
  Scenario: A boaster that the opponent steals during her turn gets no second boast
    Given Alice controls "Birgi, God of Storytelling", "Duskwielder"
    And Bob controls 5 "Mountain", 3 "Plains"
    And Bob has "Act of Aggression" in hand
    When Alice attacks with "Duskwielder"
    And Bob casts "Act of Aggression" targeting "Duskwielder"
    And the stack resolves
    And Bob activates "Duskwielder"
    And the stack resolves
    Then Bob has 21 life
    And Bob cannot activate "Duskwielder" because of restriction

  @proves:birgi-god-of-storytelling-harnfel-horn-of-bounty @ruling
  Scenario: Each face is cast for its own cost and has only its own characteristics
    Given Alice controls 5 "Mountain"
    And Alice has "Birgi, God of Storytelling" in hand
    Then Alice can cast "Birgi, God of Storytelling"
    When Alice casts "Harnfel, Horn of Bounty"
    And the stack resolves
    Then "Harnfel, Horn of Bounty" is a legendary artifact
    And "Harnfel, Horn of Bounty" is not a creature
    And Alice controls 5 tapped "Mountain"

  @proves:birgi-god-of-storytelling-harnfel-horn-of-bounty @ruling
  Scenario: Put onto the battlefield without being cast, it is the front face
    Given Alice controls "Harnfel, Horn of Bounty", 2 "Plains"
    And Alice has "Flicker" in hand
    When Alice casts "Flicker" targeting "Harnfel, Horn of Bounty"
    And the stack resolves
    Then "Birgi, God of Storytelling" is 3/3
    And Alice controls no "Harnfel, Horn of Bounty"

  @proves:birgi-god-of-storytelling-harnfel-horn-of-bounty @ruling
  Scenario: The back face has mana value 5 on the stack
    Given Alice controls 5 "Mountain"
    And Alice has "Birgi, God of Storytelling" in hand
    And Bob controls 6 "Island"
    And Bob has "Spell Blast" in hand
    When Alice casts "Harnfel, Horn of Bounty"
    Then Bob cannot cast "Spell Blast" with X=3 targeting "Harnfel, Horn of Bounty" because of target
    And Bob can cast "Spell Blast" with X=5 targeting "Harnfel, Horn of Bounty"

  @proves:birgi-god-of-storytelling-harnfel-horn-of-bounty @ruling
  Scenario: In a graveyard only the front face counts
    Given Alice controls 2 "Plains", 3 "Swamp"
    And Alice has "Dune Drifter" in hand
    And Alice has "Birgi, God of Storytelling" in graveyard
    When Alice casts "Dune Drifter" with X=3
    And the stack resolves
    Then Alice controls "Birgi, God of Storytelling"

  @proves:birgi-god-of-storytelling-harnfel-horn-of-bounty @ruling
  Scenario: A permission to cast artifacts reaches the back face alone
    Given the card:
      """
      CARD Test Workshop
      COST 1
      TYPE Enchantment
      STATIC
        may-play you, artifact & in(graveyard, of: you)
      END
      """
    And Alice controls "Test Workshop", 5 "Mountain"
    And Alice has "Birgi, God of Storytelling" in graveyard
    Then Alice can cast "Harnfel, Horn of Bounty"
    And Alice cannot cast "Birgi, God of Storytelling"

  @proves:birgi-god-of-storytelling-harnfel-horn-of-bounty @ruling
  Scenario: Either face can be named, and the name binds that face alone
    Given Alice controls 5 "Mountain", "Plains", "Swamp"
    And Alice has "Birgi, God of Storytelling", "Conjurer's Ban" in hand
    When Alice casts "Conjurer's Ban"
    And the stack resolves
    And Alice answers "name" with "Harnfel, Horn of Bounty"
    Then Alice cannot cast "Harnfel, Horn of Bounty" because of restriction
    And Alice can cast "Birgi, God of Storytelling"

  @proves:birgi-god-of-storytelling-harnfel-horn-of-bounty @ruling
  Scenario: Harnfel exiles two cards face up, which are played at the usual times and costs
    Given Alice controls "Harnfel, Horn of Bounty", "Forest"
    And Alice has "Hill Giant" in hand
    And Alice has "Grizzly Bears", "Plains", "Island" on top of her library
    And Bob controls 2 "Forest"
    When Alice activates "Harnfel, Horn of Bounty"
    And the stack resolves
    Then Alice has "Hill Giant" in graveyard
    And Alice has "Grizzly Bears", "Plains" in exile
    And Alice has 2 cards in exile
    And Bob has 0 cards in exile
    And Bob can see "Grizzly Bears"
    And Alice cannot cast "Grizzly Bears" because of cost
    And Alice cannot activate "Harnfel, Horn of Bounty" because of cost
    When Alice plays "Plains"
    And Alice casts "Grizzly Bears"
    And the stack resolves
    Then Alice controls "Grizzly Bears", tapped "Plains"

  @proves:birgi-god-of-storytelling-harnfel-horn-of-bounty @ruling
  Scenario: A creature that Harnfel exiled waits for a main phase, and stays exiled if it isn't cast
    Given it is Alice's upkeep
    And Alice controls "Harnfel, Horn of Bounty"
    And Alice has "Hill Giant" in hand
    And Alice has "Ornithopter", "Plains" on top of her library
    When Alice activates "Harnfel, Horn of Bounty"
    And the stack resolves
    Then Alice cannot cast "Ornithopter" because of timing
    When the game advances to Alice's precombat main phase
    Then Alice can cast "Ornithopter"
    When the turn ends
    And the game advances to Alice's precombat main phase
    Then Alice has "Ornithopter", "Plains" in exile
    And Alice cannot cast "Ornithopter" in exile
    And Alice cannot play "Plains" in exile

  @proves:birgi-god-of-storytelling-harnfel-horn-of-bounty @ruling
  Scenario: Harnfel gives no extra land play
    Given Alice controls "Harnfel, Horn of Bounty"
    And Alice has "Hill Giant" in hand
    And Alice has "Plains", "Island" on top of her library
    When Alice activates "Harnfel, Horn of Bounty"
    And the stack resolves
    And Alice plays "Plains"
    Then Alice cannot play "Island"

  @proves:birgi-god-of-storytelling-harnfel-horn-of-bounty @ruling
  Scenario: The permission stays with the player after Harnfel changes hands
    Given Alice controls "Harnfel, Horn of Bounty", "Mountain"
    And Alice has "Hill Giant" in hand
    And Alice has "Lightning Bolt" on top of her library
    And Bob controls "Mountain", 5 "Mountain"
    And Bob has "Word of Seizing" in hand
    When Alice activates "Harnfel, Horn of Bounty"
    And the stack resolves
    And Bob casts "Word of Seizing" targeting "Harnfel, Horn of Bounty"
    And the stack resolves
    Then Alice can cast "Lightning Bolt"
    And Bob cannot cast Alice's "Lightning Bolt"

  @proves:birgi-god-of-storytelling-harnfel-horn-of-bounty @ruling
  Scenario: The discarded card can't be played even if it ends up in exile
    Given Alice controls "Harnfel, Horn of Bounty", "Rest in Peace"
    And Alice has "Ornithopter" in hand
    When Alice activates "Harnfel, Horn of Bounty"
    And the stack resolves
    Then Alice has "Ornithopter" in exile
    And Alice cannot cast "Ornithopter" in exile

  @proves:birgi-god-of-storytelling-harnfel-horn-of-bounty @ruling
  Scenario: A double-faced card that Harnfel exiled can be cast as either face
    Given Alice controls "Harnfel, Horn of Bounty", 5 "Mountain"
    And Alice has "Hill Giant" in hand
    And Alice has "Birgi, God of Storytelling" on top of her library
    When Alice activates "Harnfel, Horn of Bounty"
    And the stack resolves
    Then Alice can cast "Birgi, God of Storytelling"
    And Alice can cast "Harnfel, Horn of Bounty"

  @proves:birgi-god-of-storytelling-harnfel-horn-of-bounty @ruling
  Scenario: The permission outlasts Harnfel
    Given Alice controls "Harnfel, Horn of Bounty", "Mountain"
    And Alice has "Hill Giant" in hand
    And Alice has "Lightning Bolt" on top of her library
    And Bob controls 2 "Mountain"
    And Bob has "Shatter" in hand
    When Alice activates "Harnfel, Horn of Bounty"
    And the stack resolves
    And Bob casts "Shatter" targeting "Harnfel, Horn of Bounty"
    And the stack resolves
    And Alice casts "Lightning Bolt" targeting Bob
    And the stack resolves
    Then Bob has 17 life
    And Alice controls no "Harnfel, Horn of Bounty"
