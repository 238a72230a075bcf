Feature: What compiled text fixes once, and what it reads again

  @cr:608.2h
  Scenario: A ban on a target's controller stays with that player
    Given Alice controls 4 "Mountain", 4 "Island", "Hill Giant"
    And Alice has "Mark for Death", "Control Magic" in hand
    And Bob controls "Grizzly Bears", "Gray Ogre"
    When Alice casts "Mark for Death" targeting "Grizzly Bears" paying with 4 "Mountain"
    And the stack resolves
    And Alice casts "Control Magic" targeting "Grizzly Bears"
    And the stack resolves
    And Alice attacks with "Hill Giant"
    Then Bob cannot block "Hill Giant" with "Gray Ogre"

  @cr:701.24a
  Scenario: An owner hasn't shuffled when another player shuffles a card into their library
    Given Alice controls "Cosi's Trickster", "Rishadan Pawnshop", 2 "Island", "Grizzly Bears"
    And "Grizzly Bears" is owned by Bob
    When Alice activates "Rishadan Pawnshop" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob's library was shuffled
    And "Cosi's Trickster" triggered 0 times

  @cr:701.24a
  Scenario: A player who shuffles their own card in has shuffled
    Given Bob controls "Cosi's Trickster"
    And Bob will answer "may" with yes
    And Alice controls "Rishadan Pawnshop", 2 "Island", "Grizzly Bears"
    When Alice activates "Rishadan Pawnshop" targeting "Grizzly Bears"
    And the stack resolves
    Then "Cosi's Trickster" is 2/2

  @cr:113.11
  Scenario: A keyword that was granted while it was barred doesn't appear later
    Given Alice controls 3 "Mountain", "Grizzly Bears"
    And Alice has "Sure Strike", "Lightning Bolt" in hand
    And Bob controls "Archetype of Courage"
    When Alice casts "Sure Strike" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Lightning Bolt" targeting "Archetype of Courage"
    And the stack resolves
    Then "Grizzly Bears" is 5/2
    And "Grizzly Bears" does not have first strike

  @cr:603.7b
  Scenario: A draw that is due in the next turn passes over an upkeep added to this one
    Given the card:
      """
      CARD Test Dawn
      COST 0
      TYPE Sorcery
      SPELL
        extra-steps upkeep
      END
      """
    And Alice controls "Mishra's Bauble"
    And Alice has "Test Dawn" in hand
    When Alice activates "Mishra's Bauble" targeting Bob
    And the stack resolves
    And Alice casts "Test Dawn"
    And the stack resolves
    And combat ends
    Then Alice has 0 cards in hand
    When the turn ends
    And the stack resolves
    Then Alice has 1 card in hand

  @cr:608.2h
  Scenario: An Aura's upkeep trigger keeps its creature when the Aura moves
    Given it is Bob's end step
    And Alice controls "Grizzly Bears", "Hill Giant", "Essence Flare", 2 "Island"
    And "Essence Flare" is attached to "Grizzly Bears"
    And Alice has "Test Shift" in hand
    And the card:
      """
      CARD Test Shift
      COST 0
      TYPE Instant
      SPELL
        attach Aura, Giant
      END
      """
    When the game advances to Alice's upkeep
    And Alice casts "Test Shift"
    And the stack resolves
    Then "Grizzly Bears" has 1 -0/-1 counter
    And "Hill Giant" has no counters

  @cr:608.2d
  Scenario: An untapped attacker may still be taken out of combat
    Given Alice controls "Gustcloak Runner", "Serra's Blessing"
    And Bob controls "Hill Giant"
    And Alice will answer "may" with yes
    When Alice attacks with "Gustcloak Runner"
    And Bob blocks "Gustcloak Runner" with "Hill Giant"
    And combat ends
    Then Alice controls "Gustcloak Runner"

  @cr:614.15
  Scenario: A greater penalty in the place of a lesser one ends when that would have
    Given Alice controls "Festering Newt", "Bogbrew Witch", "Mountain"
    And Alice has "Lightning Bolt" in hand
    And Bob controls "Force of Nature"
    When Alice casts "Lightning Bolt" targeting "Festering Newt"
    And the stack resolves
    Then "Force of Nature" is 4/4
    When the turn ends
    Then "Force of Nature" is 8/8
    And the stack has 1 object

  @cr:101.4
  Scenario: Payments for several creatures are decided in turn order
    Given Bob controls "Chapel Geist", 3 "Plains"
    And Alice controls "Voiceless Spirit", 7 "Island"
    And Alice has "Cut the Tethers" in hand
    When Alice casts "Cut the Tethers"
    And the stack resolves
    Then Alice is asked "may"

  @cr:800.4a
  Scenario: A permanent that entered under an opponent's control is exiled when they leave
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Swamp", "Mountain"
    And Alice has "Xantcha, Sleeper Agent" in hand
    And Alice will answer "choose" with Bob
    When Alice casts "Xantcha, Sleeper Agent"
    And the stack resolves
    And Bob concedes
    Then Bob is not in the game
    And Alice has "Xantcha, Sleeper Agent" in exile

  @cr:601.3e @cr:715.3a
  Scenario: Retrace for permanent cards doesn't reach an Adventure
    Given Alice controls "Six", 3 "Mountain"
    And Alice has "Bonecrusher Giant" in graveyard
    And Alice has "Forest" in hand
    Then Alice can cast "Bonecrusher Giant" using retrace
    And Alice cannot cast "Stomp" targeting Bob because of restriction

  @cr:601.3e @cr:715.3a
  Scenario: Retrace for instant cards reaches an Adventure
    Given Alice controls "Wrenn and Six Emblem", 3 "Mountain"
    And Alice has "Bonecrusher Giant" in graveyard
    And Alice has "Forest" in hand
    When Alice casts "Stomp" using retrace targeting Bob
    And the stack resolves
    Then Bob has 18 life
    And Alice has "Forest" in graveyard
    And the game's invariants hold

  @cr:614.12
  Scenario: A land that looks at life totals doesn't see what is paid for one that enters with it
    Given Alice has "Breeding Pool", "Lakeside Shack" in graveyard
    And the card:
      """
      CARD Test Return
      COST 0
      TYPE Sorcery
      SPELL
        move land & in(graveyard), battlefield
      END
      """
    And Alice has "Test Return" in hand
    And Alice has 14 life
    And Alice will answer "may" with yes
    When Alice casts "Test Return"
    And the stack resolves
    Then "Lakeside Shack" is tapped
    And Alice has 12 life

  @cr:608.2h
  Scenario: The player under whom a creature entered is the one who loses life
    Given it is Bob's precombat main
    And Alice controls "Blood Seeker", 4 "Island"
    And Alice has "Ray of Command" in hand
    And Bob has "Ornithopter" in hand
    And Alice will answer "may" with yes
    When Bob casts "Ornithopter"
    And the top of the stack resolves
    And Alice casts "Ray of Command" targeting "Ornithopter"
    And the stack resolves
    Then Bob has 19 life
    And Alice has 20 life

  @cr:701.24c
  Scenario: The library is shuffled into which all of a player's permanents have gone
    Given Alice controls "Teferi, Temporal Pilgrim"
    And "Teferi, Temporal Pilgrim" has 13 loyalty
    And Bob controls "Grizzly Bears", "Hill Giant"
    And Bob will answer "choose" with "Hill Giant"
    When Alice activates ability 3 of "Teferi, Temporal Pilgrim" targeting Bob
    And the stack resolves
    Then Bob's library was shuffled

  @cr:608.2c
  Scenario: An offer that two opponents take is followed twice more for you
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Mountain", "Peregrin Took"
    And Alice has "Tempt with Vengeance" in hand
    And Bob will answer "may" with yes
    And Carol will answer "may" with yes
    When Alice casts "Tempt with Vengeance" with X=1
    And the stack resolves
    Then Alice controls 3 "Food"

  @cr:607.3
  Scenario: Each of two cards that one ability has exiled may be cast
    Given Alice controls "Panharmonicon", 4 "Mountain"
    And Alice has "Isochron Scepter", "Shock", "Lightning Bolt" in hand
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    And Alice will answer "choose" with "Shock"
    When Alice casts "Isochron Scepter"
    And the stack resolves
    And Alice activates "Isochron Scepter"
    And the top of the stack resolves
    And Alice answers "may" with yes
    And Alice answers "may" with yes
    And Alice answers "choose" with "Shock"
    And Alice answers "target" with Bob
    And Alice answers "may" with yes
    And Alice answers "target" with Bob
    And the stack resolves
    Then Bob has 15 life

  @cr:608.2d
  Scenario: The top card of an empty library can't be revealed
    Given Alice has "Ornithopter" in hand
    And Bob controls "Counterbalance"
    And Bob's library is empty
    When Alice casts "Ornithopter"
    And the stack resolves
    Then Alice controls "Ornithopter"

  @cr:608.2d
  Scenario: An empty hand can be exiled
    Given Alice controls 9 "Mountain"
    And Alice has "Herigast, Erupting Nullkite" in hand
    And Alice will answer "may" with yes
    When Alice casts "Herigast, Erupting Nullkite"
    And the stack resolves
    Then Alice has 3 cards in hand

  @cr:120.4b
  Scenario: What one source deals to one recipient at once is reduced once
    Given Alice controls "Brothers of Fire", 3 "Mountain", "Urza's Armor"
    When Alice activates "Brothers of Fire" targeting Alice
    And the stack resolves
    Then Alice has 19 life

  @cr:603.12
  Scenario: A discard that a reflexive trigger waits for is an effect's
    Given Alice controls "Inti, Seneschal of the Sun", "Library of Leng"
    And Alice has "Forest" in hand
    When Alice attacks with "Inti, Seneschal of the Sun"
    And the top of the stack resolves
    And Alice answers "may" with yes
    Then Alice is asked "may"

  @cr:608.2h
  Scenario: The number to discard is the number that was to be drawn
    Given Alice controls "Thought Reflection", 5 "Island"
    And Alice has "Laquatus's Creativity", 2 "Filler" in hand
    When Alice casts "Laquatus's Creativity" targeting Alice
    And the stack resolves
    Then Alice has 4 cards in hand

  @cr:400.7f
  Scenario: An Aura that is exiled after its creature has died is not found
    Given the card:
      """
      CARD Test Pall
      COST 0
      TYPE Artifact
      STATIC
        reroute dies(Aura), exile
      END
      """
    And Alice controls "Test Pall", "Grizzly Bears", "Angelic Destiny", 3 "Swamp"
    And "Angelic Destiny" is attached to "Grizzly Bears"
    And Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has "Angelic Destiny" in exile

  @cr:113.6e @cr:601.3d
  Scenario: A creature card that gives itself flash can be cast in another's turn
    Given it is Bob's end step
    And Alice controls 4 "Forest", "Desert"
    And Alice has "Colossal Rattlewurm" in hand
    When Bob passes priority
    Then Alice can cast "Colossal Rattlewurm"

  @cr:608.2h
  Scenario: A card that is returned to a hand has the power that it last had in the graveyard
    Given Alice controls 3 "Swamp", 3 "Mountain"
    And Alice has "Morgue Burst" in hand
    And Alice has "Lhurgoyf", "Grizzly Bears" in graveyard
    When Alice casts "Morgue Burst" targeting "Lhurgoyf" in graveyard then Bob
    And the stack resolves
    Then Bob has 18 life

  @cr:608.2h
  Scenario: A card that is exiled from a graveyard has the size that it had there
    Given Alice controls 3 "Swamp", 3 "Forest"
    And Alice has "Morbid Bloom" in hand
    And Alice has "Lhurgoyf" in graveyard
    When Alice casts "Morbid Bloom" targeting "Lhurgoyf" in graveyard
    And the stack resolves
    Then Alice controls 2 "Saproling"

  @cr:601.2c
  Scenario: Support's targets come first, as printed
    Given Alice controls 5 "Mountain", "Grizzly Bears", "Scathe Zombies"
    And Alice has "Press into Service" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Press into Service" targeting "Grizzly Bears", "Scathe Zombies" then "Hill Giant"
    And the stack resolves
    Then Alice controls "Hill Giant"
    And "Grizzly Bears" is 3/3

  @cr:509.1b
  Scenario: A Wall without flying can block Elven Riders
    Given Alice controls "Elven Riders"
    And Bob controls "Wall of Stone"
    When Alice attacks with "Elven Riders"
    Then Bob can block "Elven Riders" with "Wall of Stone"

  @cr:601.2c
  Scenario: Magus of the Arena needs a creature of the opponent's
    Given Alice controls "Magus of the Arena", 3 "Mountain", "Wall of Stone"
    Then Alice cannot activate "Magus of the Arena" because of target

  Scenario: The rest is every card when a pick among them is declined
    Given Alice controls 4 "Forest"
    And Alice has "Zimone's Experiment" in hand
    And Alice has 5 "Hill Giant", "Craw Wurm" on top of her library
    When Alice casts "Zimone's Experiment"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has "Craw Wurm" on top of her library
    And Alice has 0 cards in hand
