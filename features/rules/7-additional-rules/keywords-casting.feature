Feature: Keywords that change how a card is cast

  @cr:702.8 @cr:702.8a
  Scenario: A creature with flash can be cast on the opponent's turn
    Given Bob controls 2 "Forest", 2 "Forest"
    And Bob has "Ashcoat Bear", "Grizzly Bears" in hand
    Then Bob can cast "Ashcoat Bear"
    And Bob cannot cast "Grizzly Bears" because of timing

  @cr:702.8a
  Scenario: Flash works from any zone that the card may be played from
    Given Bob controls "Yawgmoth's Agenda", 2 "Forest"
    And Bob has "Ashcoat Bear", "Ornithopter" in graveyard
    Then Bob can cast "Ashcoat Bear"
    And Bob cannot cast "Ornithopter" because of timing

  @cr:702.35 @cr:702.35a @cr:702.35b
  Scenario: A discarded card with madness is exiled, and may be cast for the madness cost
    Given Alice has "Weirded Vampire" in hand
    And Alice controls 4 "Swamp"
    And Alice has "One with Nothing" in hand
    When Alice casts "One with Nothing"
    And the top of the stack resolves
    Then Alice has "Weirded Vampire" in exile
    When the stack resolves
    And Alice answers "may" with yes
    Then Alice controls "Weirded Vampire"
    And Alice controls 4 tapped "Swamp"

  @cr:702.35a
  Scenario: A card with madness that is not cast ends in the graveyard
    Given Alice has "Weirded Vampire" in hand
    And Alice controls 4 "Swamp"
    And Alice has "One with Nothing" in hand
    When Alice casts "One with Nothing"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has "Weirded Vampire" in graveyard
    And Alice has 0 cards in exile

  @cr:702.35b
  Scenario: A tax is added to the madness cost
    Given Alice has "Weirded Vampire" in hand
    And Alice controls 6 "Swamp", "Geist-Fueled Scarecrow"
    And Alice has "One with Nothing" in hand
    When Alice casts "One with Nothing"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice controls "Weirded Vampire", 5 tapped "Swamp"

  @cr:702.41 @cr:702.41a
  Scenario: Affinity takes one off for each artifact of the caster's
    Given Alice controls 2 "Ornithopter", 3 "Plains"
    And Bob controls "Juggernaut"
    And Alice has "Frogmite" in hand
    When Alice casts "Frogmite"
    And the stack resolves
    Then Alice controls "Frogmite", 2 tapped "Plains"

  @cr:702.41b
  Scenario: Affinity twice counts each artifact twice
    Given Alice controls "Ornithopter", "Mycosynth Golem", 5 "Plains"
    And Alice has "Myr Enforcer" in hand
    When Alice casts "Myr Enforcer"
    And the stack resolves
    Then Alice controls "Myr Enforcer", 3 tapped "Plains"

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
    Given Alice controls "Savannah Lions", "Grizzly Bears", "Hill Giant"
    And Bob controls "Trinisphere"
    And Alice has "Aerial Boost" in hand
    Then Alice cannot cast "Aerial Boost" paying with "Savannah Lions", "Grizzly Bears" because of cost
    And Alice can cast "Aerial Boost" paying with "Savannah Lions", "Grizzly Bears", "Hill Giant"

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
    Given Alice controls "Monastery Swiftspear"
    And Alice has "Ornithopter", "Mox Ruby" in hand
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Alice casts "Ornithopter"
    And the stack resolves
    And Bob casts "Lightning Bolt" targeting Alice
    And the stack resolves
    Then "Monastery Swiftspear" is 1/2
    When Alice casts "Mox Ruby"
    And the stack resolves
    Then "Monastery Swiftspear" is 2/3
    When the turn ends
    Then "Monastery Swiftspear" is 1/2

  @cr:702.108b
  Scenario: Prowess twice triggers twice
    Given Alice controls "Thor Odinson"
    And Alice has "Mox Ruby" in hand
    When Alice casts "Mox Ruby"
    And Alice answers "order-triggers" with "Thor Odinson", "Thor Odinson"
    And the stack resolves
    Then "Thor Odinson" is 6/6

  @cr:702.35a
  Scenario: Madness lets a creature be cast from the cleanup discard
    Given Alice has "Weirded Vampire" in hand
    And Alice has 8 cards in hand
    And Alice controls 3 "Swamp"
    When the turn ends
    And Alice answers "discard" with "Weirded Vampire"
    And Alice answers "may" with yes
    Then Alice controls "Weirded Vampire"
    And it is Bob's upkeep

  @cr:702.35a
  Scenario: Madness works beside Rest in Peace
    Given Alice has "Weirded Vampire" in hand
    And Alice controls 4 "Swamp", "Rest in Peace"
    And Alice has "One with Nothing" in hand
    When Alice casts "One with Nothing"
    And the stack resolves
    And Alice answers "replacement" with "Weirded Vampire"
    And Alice answers "may" with yes
    Then Alice controls "Weirded Vampire"
