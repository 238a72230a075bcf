Feature: Markov Baron

  @proves:markov-baron
  Scenario: Her other Vampires grow, and it has lifelink
    Given Alice controls "Markov Baron", "Sengir Vampire", "Grizzly Bears"
    And Bob controls "Sengir Vampire"
    Then Alice's "Sengir Vampire" is 5/5
    And Bob's "Sengir Vampire" is 4/4
    And "Grizzly Bears" is 2/2
    And "Markov Baron" is 2/2
    And "Markov Baron" has lifelink

  @proves:markov-baron @ruling
  Scenario: Creatures convoke it even when they have just arrived, a multicolored one for any of its colors
    Given Alice controls "Halo Forager", 2 "Grizzly Bears"
    And "Halo Forager" is summoning sick
    And Alice has "Markov Baron" in hand
    When Alice casts "Markov Baron" paying with "Halo Forager", "Grizzly Bears", "Grizzly Bears"
    And the stack resolves
    Then Alice controls "Markov Baron", tapped "Halo Forager", 2 tapped "Grizzly Bears"

  @proves:markov-baron @ruling
  Scenario: Convoke pays a raised cost, and the mana value stays what it was
    Given Alice controls 3 "Scathe Zombies", "Grizzly Bears", "Sphere of Resistance"
    And Alice has "Markov Baron" in hand
    And Bob controls 5 "Island"
    And Bob has "Spell Blast" in hand
    Then Alice cannot cast "Markov Baron" paying with "Scathe Zombies", "Scathe Zombies", "Scathe Zombies" because of cost
    When Alice casts "Markov Baron" paying with "Scathe Zombies", "Scathe Zombies", "Scathe Zombies", "Grizzly Bears"
    Then Bob can cast "Spell Blast" with X=3 targeting "Markov Baron"

  @proves:markov-baron @ruling
  Scenario: A creature that is tapped for mana can't also convoke
    Given Alice controls "Llanowar Elves", "Scathe Zombies"
    And Alice has "Markov Baron" in hand
    Then Alice cannot cast "Markov Baron" because of cost

  @proves:markov-baron @ruling @cr:702.35a
  Scenario: Discarded on the opponent's turn, it can be cast for its madness cost
    Given it is Bob's precombat main phase
    And Alice controls 4 "Swamp"
    And Alice has "Markov Baron" in hand
    And Bob controls 3 "Swamp"
    And Bob has "Mind Rot" in hand
    When Bob casts "Mind Rot" targeting Alice
    And the top of the stack resolves
    Then Alice has "Markov Baron" in exile
    And Bob has "Mind Rot" in graveyard
    And the stack is "Markov Baron"
    When the stack resolves
    And Alice answers "may" with yes
    Then Alice controls "Markov Baron", 3 tapped "Swamp"

  @proves:markov-baron
  Scenario: The madness cost needs black mana
    Given Alice controls "Harnfel, Horn of Bounty", 3 "Mountain"
    And Alice has "Markov Baron" in hand
    When Alice activates "Harnfel, Horn of Bounty"
    And the stack resolves
    Then Alice has "Markov Baron" in graveyard
    And Alice was never asked "may"

  @proves:markov-baron @ruling
  Scenario: Declined, it goes to the graveyard for good
    Given Alice controls "Harnfel, Horn of Bounty", 3 "Swamp"
    And Alice has "Markov Baron" in hand
    When Alice activates "Harnfel, Horn of Bounty"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has "Markov Baron" in graveyard
    And Alice cannot cast "Markov Baron" in graveyard

  @proves:markov-baron @ruling
  Scenario: Discarded as a cost, it is convoked and resolves before the ability that it paid for
    Given Alice controls "Harnfel, Horn of Bounty", 3 "Scathe Zombies"
    And Alice has "Markov Baron" in hand
    When Alice activates "Harnfel, Horn of Bounty"
    And the top of the stack resolves
    And Alice answers "may" with yes
    And Alice pays with "Scathe Zombies", "Scathe Zombies", "Scathe Zombies"
    Then the stack is "Markov Baron", "Harnfel, Horn of Bounty"
    When the top of the stack resolves
    Then Alice controls "Markov Baron", 3 tapped "Scathe Zombies"
    And the stack is "Harnfel, Horn of Bounty"

  @proves:markov-baron @ruling
  Scenario: It counts as discarded, and can be countered like any spell
    Given Alice controls "Harnfel, Horn of Bounty", "Feast of Sanity", 3 "Swamp"
    And Alice has "Markov Baron" in hand
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    And Alice will answer "target" with Bob
    When Alice activates "Harnfel, Horn of Bounty"
    And Alice answers "order-triggers" with "Feast of Sanity", "Markov Baron"
    And the top of the stack resolves
    And the top of the stack resolves
    And Alice answers "may" with yes
    And Bob casts "Counterspell" targeting "Markov Baron"
    And the stack resolves
    Then Alice has 21 life
    And Alice has "Markov Baron" in graveyard

  @proves:markov-baron @ruling
  Scenario: Discarded to hand size, it can be cast in the cleanup step
    Given Alice controls 3 "Swamp"
    And Alice has "Markov Baron", 7 "Filler" in hand
    When the turn ends
    And Alice answers "discard" with "Markov Baron"
    And Alice answers "may" with yes
    Then Alice controls "Markov Baron"
    And it is Bob's upkeep

  @proves:markov-baron @ruling
  Scenario: Milling it is not discarding it
    Given Alice controls 3 "Swamp", "Island"
    And Alice has "Mental Note" in hand
    And Alice has "Markov Baron" on top of her library
    When Alice casts "Mental Note"
    And the stack resolves
    Then Alice has "Markov Baron" in graveyard
    And Alice was never asked "may"

  @proves:markov-baron @ruling
  Scenario: It can't be discarded at will
    Given Alice controls 3 "Swamp"
    And Alice has "Markov Baron" in hand
    And it is Bob's precombat main phase
    Then Alice cannot activate "Markov Baron" in hand
    And Alice cannot take the special action of "Markov Baron" because of restriction
    And Alice cannot cast "Markov Baron" because of timing

  @proves:markov-baron @ruling
  Scenario: An attacker that convokes it is still attacking
    Given Alice controls "Serra Angel", "Harnfel, Horn of Bounty", 2 "Swamp"
    And Alice has "Markov Baron" in hand
    When Alice attacks with "Serra Angel"
    And Alice activates "Harnfel, Horn of Bounty"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice pays with "Serra Angel", "Swamp", "Swamp"
    Then "Serra Angel" is tapped
    And "Serra Angel" is attacking
    When combat ends
    Then Bob has 16 life

  @proves:markov-baron @ruling
  Scenario: A creature that is sacrificed for mana can't also convoke
    Given Alice controls "Ashnod's Altar", "Scathe Zombies"
    And Alice has "Markov Baron" in hand
    Then Alice cannot cast "Markov Baron" because of cost
