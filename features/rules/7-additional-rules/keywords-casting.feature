Feature: Keywords that change how a card is cast

  @cr:702.8 @cr:702.8a
  Scenario: A creature with flash can be cast on the opponent's turn
    Given the card:
      """
      CARD Test Ambusher
      COST 0
      TYPE Creature
      SUB Cat
      PT 2/2
      KEYWORD flash
      END
      """
    And Bob controls 2 "Forest"
    And Bob has "Test Ambusher", "Grizzly Bears" in hand
    Then Bob can cast "Test Ambusher"
    And Bob cannot cast "Grizzly Bears" because of timing

  @cr:702.8a
  Scenario: Flash works from any zone that the card may be played from
    Given the card:
      """
      CARD Test Ambusher
      COST 0
      TYPE Creature
      SUB Cat
      PT 2/2
      KEYWORD flash
      END
      """
    And the card:
      """
      CARD Test Crypt
      COST 0
      TYPE Enchantment
      STATIC
        may-play you, in(graveyard, of: you)
      END
      """
    And Bob controls "Test Crypt"
    And Bob has "Test Ambusher", "Ornithopter" in graveyard
    Then Bob can cast "Test Ambusher"
    And Bob cannot cast "Ornithopter" because of timing

  @cr:702.35 @cr:702.35a @cr:702.35b
  Scenario: A discarded card with madness is exiled, and may be cast for the madness cost
    Given the card:
      """
      CARD Test Raver
      COST 4B
      TYPE Creature
      SUB Vampire
      PT 2/2
      KEYWORD madness({R})
      END
      """
    And the card:
      """
      CARD Test Purge
      COST 0
      TYPE Sorcery
      SPELL
        discard you, 1
      END
      """
    And Alice has "Test Raver" in hand
    And Alice controls "Mountain"
    And Alice has "Test Purge" in hand
    When Alice casts "Test Purge"
    And the top of the stack resolves
    Then Alice has "Test Raver" in exile
    When the stack resolves
    And Alice answers "may" with yes
    Then Alice controls "Test Raver"
    And "Mountain" is tapped

  @cr:702.35a
  Scenario: A card with madness that is not cast ends in the graveyard
    Given the card:
      """
      CARD Test Raver
      COST 4B
      TYPE Creature
      SUB Vampire
      PT 2/2
      KEYWORD madness({R})
      END
      """
    And the card:
      """
      CARD Test Purge
      COST 0
      TYPE Sorcery
      SPELL
        discard you, 1
      END
      """
    And Alice has "Test Raver" in hand
    And Alice controls "Mountain"
    And Alice has "Test Purge" in hand
    When Alice casts "Test Purge"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has "Test Raver" in graveyard
    And Alice has 0 cards in exile

  @cr:702.35b
  Scenario: A tax is added to the madness cost
    Given the card:
      """
      CARD Test Raver
      COST 4B
      TYPE Creature
      SUB Vampire
      PT 2/2
      KEYWORD madness({R})
      END
      """
    And the card:
      """
      CARD Test Purge
      COST 0
      TYPE Sorcery
      SPELL
        discard you, 1
      END
      """
    And the card:
      """
      CARD Test Toll
      COST 0
      TYPE Enchantment
      STATIC
        costs-more creature & spell, 1
      END
      """
    And Alice has "Test Raver" in hand
    And Alice controls 3 "Mountain", "Test Toll"
    And Alice has "Test Purge" in hand
    When Alice casts "Test Purge"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice controls "Test Raver", 2 tapped "Mountain"

  @cr:702.41 @cr:702.41a
  Scenario: Affinity takes one off for each artifact of the caster's
    Given the card:
      """
      CARD Test Frogmite
      COST 4
      TYPE Artifact Creature
      SUB Frog
      PT 2/2
      KEYWORD affinity(artifact)
      END
      """
    And Alice controls 2 "Ornithopter", 3 "Plains"
    And Bob controls "Juggernaut"
    And Alice has "Test Frogmite" in hand
    When Alice casts "Test Frogmite"
    And the stack resolves
    Then Alice controls "Test Frogmite", 2 tapped "Plains"

  @cr:702.41b
  Scenario: Affinity twice counts each artifact twice
    Given the card:
      """
      CARD Test Toadmite
      COST 4
      TYPE Artifact Creature
      SUB Frog
      PT 2/2
      KEYWORD affinity(artifact), affinity(artifact)
      END
      """
    And Alice controls "Ornithopter", 3 "Plains"
    And Alice has "Test Toadmite" in hand
    When Alice casts "Test Toadmite"
    And the stack resolves
    Then Alice controls "Test Toadmite", 2 tapped "Plains"

  @cr:702.51 @cr:702.51a
  Scenario: Creatures pay for a convoke spell, with a color only if they have it
    Given the card:
      """
      CARD Test Choir
      COST 1W
      TYPE Sorcery
      KEYWORD convoke
      SPELL
        gain-life you, 3
      END
      """
    And Alice controls "Savannah Lions", "Grizzly Bears", "Hill Giant"
    And "Savannah Lions" is summoning sick
    And Alice has "Test Choir" in hand
    Then Alice cannot cast "Test Choir" paying with "Grizzly Bears", "Hill Giant" because of cost
    When Alice casts "Test Choir" paying with "Savannah Lions", "Grizzly Bears"
    And the stack resolves
    Then Alice has 23 life
    And "Savannah Lions" is tapped
    And "Grizzly Bears" is tapped

  @cr:702.51b
  Scenario: Convoke pays toward the total after Trinisphere has raised it
    Given the card:
      """
      CARD Test Choir
      COST 1W
      TYPE Sorcery
      KEYWORD convoke
      SPELL
        gain-life you, 3
      END
      """
    And Alice controls "Savannah Lions", "Grizzly Bears", "Hill Giant"
    And Bob controls "Trinisphere"
    And Alice has "Test Choir" in hand
    Then Alice cannot cast "Test Choir" paying with "Savannah Lions", "Grizzly Bears" because of cost
    And Alice can cast "Test Choir" paying with "Savannah Lions", "Grizzly Bears", "Hill Giant"

  @cr:702.51d
  Scenario: Convoke twice does not make a creature pay for two
    Given the card:
      """
      CARD Test Double Choir
      COST 2
      TYPE Sorcery
      KEYWORD convoke, convoke
      SPELL
        gain-life you, 3
      END
      """
    And Alice controls "Grizzly Bears"
    And Alice has "Test Double Choir" in hand
    Then Alice cannot cast "Test Double Choir" because of cost

  @cr:702.73 @cr:702.73a
  Scenario: A changeling has every creature type, in the graveyard too
    Given Alice controls "Chameleon Colossus", "Goblin King"
    And Bob has "Chameleon Colossus" in graveyard
    Then Alice's "Chameleon Colossus" is 5/5
    And Bob's "Chameleon Colossus" in graveyard is a Merfolk
    And Alice's "Chameleon Colossus" is not a Forest

  @cr:702.108 @cr:702.108a
  Scenario: Prowess answers only its controller's noncreature spells, for the turn
    Given the card:
      """
      CARD Test Monk
      COST 0
      TYPE Creature
      SUB Monk
      PT 1/1
      KEYWORD prowess
      END
      """
    And Alice controls "Test Monk"
    And Alice has "Ornithopter", "Mox Ruby" in hand
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Alice casts "Ornithopter"
    And the stack resolves
    And Bob casts "Lightning Bolt" targeting Alice
    And the stack resolves
    Then "Test Monk" is 1/1
    When Alice casts "Mox Ruby"
    And the stack resolves
    Then "Test Monk" is 2/2
    When the turn ends
    Then "Test Monk" is 1/1

  @cr:702.108b
  Scenario: Prowess twice triggers twice
    Given the card:
      """
      CARD Test Abbot
      COST 0
      TYPE Creature
      SUB Monk
      PT 1/1
      KEYWORD prowess, prowess
      END
      """
    And Alice controls "Test Abbot"
    And Alice has "Mox Ruby" in hand
    When Alice casts "Mox Ruby"
    And Alice answers "order-triggers" with "Test Abbot", "Test Abbot"
    And the stack resolves
    Then "Test Abbot" is 3/3

  @cr:702.35a
  Scenario: Madness lets a creature be cast from the cleanup discard
    Given the card:
      """
      CARD Test Raver
      COST 4B
      TYPE Creature
      SUB Vampire
      PT 2/2
      KEYWORD madness({R})
      END
      """
    And Alice has "Test Raver" in hand
    And Alice has 8 cards in hand
    And Alice controls "Mountain"
    When the turn ends
    And Alice answers "discard" with "Test Raver"
    And Alice answers "may" with yes
    Then Alice controls "Test Raver"
    And it is Bob's upkeep

  @cr:702.35a
  Scenario: Madness works beside Rest in Peace
    Given the card:
      """
      CARD Test Raver
      COST 4B
      TYPE Creature
      SUB Vampire
      PT 2/2
      KEYWORD madness({R})
      END
      """
    And the card:
      """
      CARD Test Purge
      COST 0
      TYPE Sorcery
      SPELL
        discard you, 1
      END
      """
    And Alice has "Test Raver" in hand
    And Alice controls "Mountain", "Rest in Peace"
    And Alice has "Test Purge" in hand
    When Alice casts "Test Purge"
    And the stack resolves
    And Alice answers "replacement" with "Test Raver"
    And Alice answers "may" with yes
    Then Alice controls "Test Raver"
