Feature: Assist, offering, waterbending and Phyrexian life

  @cr:702.132a
  Scenario: Another player pays generic mana of a spell with assist
    Given the players are Alice, Bob and Carol
    And Alice controls 6 "Forest"
    And Alice has "Charging Binox" in hand
    And Carol controls 3 "Island"
    And Alice will answer "choose" with Carol
    And Carol will answer "number" with 2
    When Alice casts "Charging Binox"
    And the stack resolves
    Then Alice controls "Charging Binox"
    And Carol controls 2 tapped "Island"
    And Alice controls 6 tapped "Forest"

  @cr:702.132a
  Scenario: Help pays no colored mana, and comes from one player
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Forest"
    And Alice has "Charging Binox" in hand
    And Bob controls 2 "Forest"
    And Carol controls 2 "Forest"
    Then Alice cannot cast "Charging Binox" because of cost

  @cr:702.132a
  Scenario: The colored mana is the caster's to pay
    Given Alice controls 8 "Island"
    And Alice has "Charging Binox" in hand
    And Bob controls 8 "Forest"
    Then Alice cannot cast "Charging Binox" because of cost

  @cr:702.132a
  Scenario: Nobody need be asked for help
    Given Alice controls 8 "Forest"
    And Alice has "Charging Binox" in hand
    And Bob controls 4 "Forest"
    And Alice will answer "choose" with nothing
    When Alice casts "Charging Binox"
    And the stack resolves
    Then Alice controls "Charging Binox"
    And Bob controls 4 untapped "Forest"

  @cr:702.48a @cr:702.48b @cr:702.48c
  Scenario: An offering takes its mana cost off by type, with the rest off the generic part, and gives flash
    Given the card:
      """
      CARD Fox Lord
      COST 3WW
      TYPE Creature
      SUB Spirit
      PT 5/5
      ORACLE Fox offering
      END
      CARD Red Fox
      COST 1WR
      TYPE Creature
      SUB Fox
      PT 1/1
      END
      """
    And it is Bob's upkeep
    And Alice controls "Red Fox", "Plains", "Forest"
    And Alice has "Fox Lord" in hand
    When Alice casts "Fox Lord" using offering
    Then Alice has "Red Fox" in graveyard
    And Alice controls tapped "Plains", tapped "Forest"
    When the stack resolves
    Then Alice controls "Fox Lord"

  @cr:702.48c
  Scenario: An offering leaves the colored mana that it doesn't have
    Given Alice controls "Kitsune Blademaster", 5 "Forest"
    And Alice has "Patron of the Kitsune" in hand
    Then Alice cannot cast "Patron of the Kitsune" because of cost

  @cr:702.48a
  Scenario: Without an offering of the quality it has the usual timing and cost
    Given it is Alice's upkeep
    And Alice controls "Grizzly Bears", 6 "Plains"
    And Alice has "Patron of the Kitsune" in hand
    Then Alice cannot cast "Patron of the Kitsune"
    When the game advances to Alice's precombat main
    And Alice casts "Patron of the Kitsune"
    And the stack resolves
    Then Alice controls 6 tapped "Plains"

  @cr:701.67a @cr:701.67c
  Scenario: Artifacts and creatures are tapped in the place of a waterbend cost's mana
    Given the card:
      """
      CARD Tide Pupil
      COST U
      TYPE Creature
      PT 1/1
      ORACLE Waterbend {3}: You gain 1 life.
      ORACLE Whenever you waterbend, each opponent loses 1 life.
      END
      """
    And Alice controls "Tide Pupil", "Tormod's Crypt", "Island"
    When Alice activates "Tide Pupil" paying with "Tide Pupil", "Tormod's Crypt", "Island"
    And the stack resolves
    Then Alice has 21 life
    And Bob has 19 life
    And "Tormod's Crypt" is tapped
    And "Tide Pupil" is tapped

  @cr:701.67c
  Scenario: Paying it all with mana is waterbending too
    Given the card:
      """
      CARD Tide Pupil
      COST U
      TYPE Creature
      PT 1/1
      ORACLE Waterbend {3}: You gain 1 life.
      ORACLE Whenever you waterbend, each opponent loses 1 life.
      END
      """
    And Alice controls "Tide Pupil", 3 "Island"
    When Alice activates "Tide Pupil"
    And the stack resolves
    Then Bob has 19 life
    And "Tide Pupil" is untapped
    And Alice controls 3 tapped "Island"

  @cr:701.67b
  Scenario: Only the waterbend part of a total cost is paid by tapping
    Given the card:
      """
      CARD Tide Call
      COST 2
      TYPE Sorcery
      ORACLE As an additional cost to cast this spell, waterbend {2}.
      ORACLE You gain 1 life.
      END
      """
    And Alice controls 4 "Grizzly Bears", "Island"
    And Alice has "Tide Call", "Forest" in hand
    Then Alice cannot cast "Tide Call" because of cost
    When Alice plays "Forest"
    Then Alice can cast "Tide Call"
    And Alice cannot cast "Tide Call" paying with "Island", "Grizzly Bears", "Grizzly Bears", "Grizzly Bears" because of cost
    When Alice casts "Tide Call" paying with "Island", "Forest", "Grizzly Bears", "Grizzly Bears"
    And the stack resolves
    Then Alice controls 2 tapped "Grizzly Bears"

  @cr:701.67a
  Scenario: A permanent isn't tapped for both {T} and waterbending
    Given the card:
      """
      CARD Tide Guard
      COST U
      TYPE Creature
      PT 1/1
      ORACLE Waterbend {1}, {T}: You gain 1 life.
      END
      """
    And Alice controls "Tide Guard"
    Then Alice cannot activate "Tide Guard" because of cost

  @cr:702.150a
  Scenario: A compleated planeswalker has two loyalty less for each symbol paid with life, as it enters and not later
    Given the card:
      """
      CARD Oiled Sage
      COST {G/P}{G/P}
      TYPE Legendary Planeswalker
      LOYALTY 5
      ORACLE Compleated
      ORACLE +1: You gain 1 life.
      END
      """
    And Alice has "Oiled Sage" in hand
    When Alice casts "Oiled Sage" paying with 4 life
    And the stack resolves
    Then "Oiled Sage" has 1 loyalty
    When Alice activates "Oiled Sage"
    And the stack resolves
    Then "Oiled Sage" has 2 loyalty

  @cr:702.150a
  Scenario: Paid with mana it has all its loyalty
    Given Alice controls 4 "Island"
    And Alice has "Jace, the Perfected Mind" in hand
    When Alice casts "Jace, the Perfected Mind"
    And the stack resolves
    Then "Jace, the Perfected Mind" has 5 loyalty

  @cr:702.150a
  Scenario: Its player orders compleated and another replacement
    Given Alice controls 3 "Island", "Doubling Season"
    And Alice has "Jace, the Perfected Mind" in hand
    And Alice will answer "replacement" with "Doubling Season"
    When Alice casts "Jace, the Perfected Mind" paying with 3 "Island", 2 life
    And the stack resolves
    Then "Jace, the Perfected Mind" has 8 loyalty

  @cr:702.119b
  Scenario: Emerge from a quality takes such a permanent
    Given the card:
      """
      CARD Scrap Crab
      COST 6
      TYPE Creature
      PT 3/3
      ORACLE Emerge from artifact {3}
      END
      """
    And Alice controls "Millstone", "Hill Giant", "Island"
    And Alice has "Scrap Crab" in hand
    When Alice casts "Scrap Crab" using emerge
    And the stack resolves
    Then Alice has "Millstone" in graveyard
    And Alice controls "Scrap Crab", "Hill Giant", tapped "Island"
