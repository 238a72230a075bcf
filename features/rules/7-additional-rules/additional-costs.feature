Feature: Keywords that are additional costs

  @cr:702.166 @cr:702.166a @cr:702.166b @cr:702.194 @cr:702.194a @cr:702.194b
  Scenario: Bargain and teamwork are paid with permanents
    Given the card:
      """
      CARD Test Deal
      COST 0
      TYPE Sorcery
      KEYWORD bargain
      SPELL
        gain-life you, either(is(this, paid(keyword: bargain)), 5, 1)
      END
      CARD Test Rally
      COST 0
      TYPE Sorcery
      KEYWORD teamwork(4)
      SPELL
        gain-life you, either(is(this, paid(keyword: teamwork)), 5, 1)
      END
      """
    And Alice controls "Sol Ring", "Hill Giant", "Grizzly Bears"
    And Alice has "Test Deal", "Test Rally" in hand
    And Alice will answer "cost" with "Hill Giant", "Grizzly Bears"
    When Alice casts "Test Deal" using bargain
    And the stack resolves
    And Alice casts "Test Rally" using teamwork
    And the stack resolves
    Then Alice has 30 life
    And Alice has "Sol Ring" in graveyard
    And Alice controls 2 tapped creatures

  @cr:702.27 @cr:702.27a
  Scenario: Buyback returns a spell that resolves, and not one whose target is gone
    Given Alice controls 11 "Mountain"
    And Alice has "Searing Touch" as "first", "Searing Touch" as "second" in hand
    And Bob controls "Llanowar Elves"
    When Alice casts "first" using buyback targeting "Llanowar Elves"
    And Alice casts "second" using buyback targeting "Llanowar Elves"
    And the stack resolves
    Then Alice has "second" in hand
    And Alice has "first" in graveyard
    When Alice casts "second" targeting Bob
    And the stack resolves
    Then Alice has "second" in graveyard

  @cr:702.153 @cr:702.153a @cr:702.78 @cr:702.78a
  Scenario: Casualty and conspire each copy the spell if they were paid
    Given the card:
      """
      CARD Test Plot
      COST {R}
      TYPE Sorcery
      KEYWORD casualty(3)
      KEYWORD conspire
      SPELL
        gain-life you, 1
      END
      """
    And Alice controls "Mountain", "Hill Giant", "Gray Ogre", "Grizzly Bears"
    And Alice has "Test Plot" in hand
    And Alice will answer "order-triggers" with any order
    When Alice casts "Test Plot" using casualty and conspire
    And the stack resolves
    Then Alice has 23 life
    And Alice has "Hill Giant" in graveyard
    And "Grizzly Bears" is untapped
    And "Gray Ogre" is tapped

  @cr:702.42 @cr:702.42a @cr:702.42b
  Scenario: Entwine chooses every mode, and needs a target for each
    Given Alice has "Barbed Lightning", "Grizzly Bears" in hand
    And Alice controls 2 "Forest", 5 "Mountain"
    Then Alice cannot cast "Barbed Lightning" using entwine because of target
    When Alice casts "Grizzly Bears"
    And the stack resolves
    And Alice casts "Barbed Lightning" using entwine targeting "Grizzly Bears" then Bob
    And the stack resolves
    Then Bob has 17 life
    And Alice has "Grizzly Bears" in graveyard

  @cr:702.120 @cr:702.120a
  Scenario: Escalate is paid for each mode after the first
    Given the card:
      """
      CARD Test More
      COST 0
      TYPE Sorcery
      KEYWORD escalate(life(5))
      SPELL
        modes count: 1, up-to: 2
          mode
            gain-life you, 1
          mode
            target $victim, creature
            damage this, 1, $victim
      END
      """
    And Alice has 2 "Test More" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Test More" choosing mode 1
    And the stack resolves
    Then Alice has 21 life
    When Alice casts "Test More" choosing modes 1 and 2 targeting "Hill Giant"
    And the stack resolves
    Then Alice has 17 life

  @cr:702.172 @cr:702.172a @cr:702.183 @cr:702.183a
  Scenario: Spree and tiered pay for their modes
    Given the card:
      """
      CARD Test Spree
      COST 0
      TYPE Sorcery
      KEYWORD spree
      SPELL
        modes count: 1, up-to: 2
          mode extra-cost: life(1)
            draw you, 1
          mode extra-cost: life(3)
            draw you, 2
      END
      CARD Test Tiers
      COST 0
      TYPE Sorcery
      KEYWORD tiered
      SPELL
        modes
          mode extra-cost: life(1)
            draw you, 1
          mode extra-cost: life(3)
            draw you, 2
      END
      """
    And Alice has "Test Spree", "Test Tiers" in hand
    When Alice casts "Test Spree" choosing modes 1 and 2
    Then "Test Spree" has spree
    When the stack resolves
    And Alice casts "Test Tiers" choosing mode 2
    Then "Test Tiers" has tiered
    When the stack resolves
    Then Alice has 13 life

  @cr:702.174 @cr:702.174a @cr:702.174b @cr:702.174e @cr:702.174j @cr:702.174k
  Scenario: A gift goes to the chosen opponent, before the spell's own effect or as the permanent enters
    Given the card:
      """
      CARD Test Treat
      COST 0
      TYPE Sorcery
      KEYWORD gift(@friend, draw(@friend, 1))
      SPELL
        gain-life you, count(in(hand, of: opponent))
      END
      CARD Test Otter
      COST 0
      TYPE Creature
      PT 3/3
      KEYWORD gift(@friend, draw(@friend, 1))
      END
      """
    And the players are Alice, Bob and Carol
    And Alice has 2 "Test Treat", "Test Otter" in hand
    And Alice will answer "choose" with Carol
    And Alice will answer "choose" with Bob
    When Alice casts "Test Treat"
    And the stack resolves
    Then Alice has 20 life
    When Alice casts "Test Treat" using gift
    And the stack resolves
    Then Carol has 1 card in hand
    And Alice has 21 life
    When Alice casts "Test Otter" using gift
    And the stack resolves
    Then Bob has 1 card in hand

  @cr:702.175 @cr:702.175a
  Scenario: Offspring makes a 1/1 copy, which makes none
    Given Alice controls 4 "Mountain"
    And Alice has "Steampath Charger" in hand
    When Alice casts "Steampath Charger" using offspring
    And the stack resolves
    Then Alice controls 2 creatures
    And one "Steampath Charger" is 1/1

  @cr:702.157 @cr:702.157a
  Scenario: Squad makes a copy for each payment
    Given Alice controls 7 "Swamp"
    And Alice has "Arco-Flagellant" in hand
    When Alice casts "Arco-Flagellant" using squad 2 times
    And the stack resolves
    Then Alice controls 3 creatures

  @cr:702.56 @cr:702.56a
  Scenario: Replicate copies a spell for each payment, even if it has been countered
    Given Alice controls 6 "Mountain"
    And Alice has "Pyromatics" in hand
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    And Alice will answer "may" with no
    And Alice will answer "may" with no
    When Alice casts "Pyromatics" using replicate 2 times targeting Bob
    And Bob casts "Counterspell" targeting "Pyromatics"
    And the stack resolves
    Then Bob has 18 life
    And Alice controls 6 tapped lands

  @cr:702.125 @cr:702.125a @cr:702.125b
  Scenario: Undaunted counts the opponents who are in the game
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Plains"
    And Alice has "Sublime Exhalation" in hand
    Then Alice can cast "Sublime Exhalation"
    When Carol concedes
    Then Carol loses by concession
    And Alice cannot cast "Sublime Exhalation" because of cost

  @cr:700.2d
  Scenario: A mode is chosen twice, with a target each time
    Given the card:
      """
      CARD Test Confluence
      COST 0
      TYPE Sorcery
      SPELL
        modes count: 3, repeating
          mode
            gain-life you, 1
          mode
            target $victim, creature
            damage this, 1, $victim
      END
      """
    And Alice has "Test Confluence" in hand
    And Bob controls "Hill Giant", "Craw Wurm"
    Then Alice cannot cast "Test Confluence" choosing modes 1, 1, 1 and 1 because of restriction
    When Alice casts "Test Confluence" choosing modes 2, 1 and 2 targeting "Hill Giant" then "Craw Wurm"
    And the stack resolves
    Then Alice has 21 life
    And "Hill Giant" has 1 damage
    And "Craw Wurm" has 1 damage

  @cr:701.4 @cr:701.4a
  Scenario: To behold is to reveal a card, or to choose a permanent
    Given the card:
      """
      CARD Test Awe
      COST 0
      TYPE Sorcery
      SPELL extra-cost: behold(Giant)
        gain-life you, 1
      END
      """
    And Alice has "Test Awe" as "hers", "Hill Giant" in hand
    And Alice controls "Stone Giant", "Grizzly Bears"
    When Alice casts "hers"
    Then Alice is asked "cost" with options "Hill Giant", "Stone Giant"
    When Alice answers "cost" with "Hill Giant"
    And the stack resolves
    Then "Hill Giant" was revealed

  @cr:701.68 @cr:701.68a @cr:701.68b
  Scenario: To blight needs a creature
    Given the card:
      """
      CARD Test Rot
      COST 0
      TYPE Sorcery
      SPELL extra-cost: blight(2)
        gain-life you, 1
      END
      """
    And Alice has 2 "Test Rot" in hand
    And Alice controls "Grizzly Bears"
    And Bob controls "Hill Giant"
    When Alice casts "Test Rot"
    And the stack resolves
    Then Alice has "Grizzly Bears" in graveyard
    And Alice cannot cast "Test Rot" in hand because of cost

  @cr:701.59 @cr:701.59a @cr:701.59b
  Scenario: Collecting evidence takes at least that much mana value
    Given the card:
      """
      CARD Test Case
      COST 0
      TYPE Artifact
      ACTIVATED collect-evidence(5)
        gain-life you, 1
      END
      """
    And Alice controls "Test Case"
    And Alice has "Craw Wurm", "Hill Giant" in graveyard
    And Alice will answer "cost" with "Craw Wurm"
    When Alice activates "Test Case"
    Then Alice has "Craw Wurm" in exile
    And Alice cannot activate "Test Case" because of cost

  @cr:701.61 @cr:701.61a
  Scenario: To forage is a choice of two costs, also during a resolution
    Given the card:
      """
      CARD Test Snack
      COST 0
      TYPE Artifact
      SUB Food
      END
      CARD Test Squirrel
      COST 0
      TYPE Artifact
      ACTIVATED forage
        may-pay you, forage
          gain-life you, 1
      END
      """
    And Alice controls "Test Squirrel", 2 "Test Snack"
    And Alice has 3 "Terror" in graveyard
    And Alice will answer "may" with yes
    And Alice will answer "mode" with 2
    And Alice will answer "mode" with 1
    And Alice will answer "sacrifice" with "Test Snack"
    And Alice will answer "cost" with 3 "Terror"
    When Alice activates "Test Squirrel"
    And the stack resolves
    Then Alice has 3 "Terror" in exile
    And Alice controls 1 "Test Snack"
    And Alice has 21 life

  @cr:601.2b @cr:601.2f
  Scenario: The mana of a chosen cost is a part of the total cost, and is reduced with it
    Given the card:
      """
      CARD Test Feast
      COST 0
      TYPE Sorcery
      SPELL extra-cost: one-of(sacrifice(creature), {3})
        gain-life you, 1
      END
      CARD Test Thrift
      COST 0
      TYPE Artifact
      STATIC
        costs-less spell, 2
      END
      """
    And Alice controls "Test Thrift", "Forest"
    And Alice has 2 "Test Feast" in hand
    When Alice casts "Test Feast"
    And the stack resolves
    Then "Forest" is tapped
    And Alice cannot cast "Test Feast" in hand because of cost

  @cr:701.17b @cr:118.3
  Scenario: Milling, a random discard and another permanent's counters are costs
    Given the card:
      """
      CARD Test Engine
      COST 0
      TYPE Artifact
      ACTIVATED mill(2)
        gain-life you, 1
      ACTIVATED discard(random)
        gain-life you, 1
      ACTIVATED remove-counters(2, +1/+1, from: creature)
        gain-life you, 1
      END
      """
    And Alice controls "Test Engine", "Hill Giant", "Grizzly Bears"
    And "Hill Giant" has 3 +1/+1 counters
    And "Grizzly Bears" has 1 +1/+1 counter
    And Alice's library is 3 "Forest"
    And Alice has "Terror", "Fog" in hand
    And the next random pick is "Fog"
    When Alice activates ability 1 of "Test Engine"
    And Alice activates ability 2 of "Test Engine"
    And Alice activates ability 3 of "Test Engine"
    Then Alice has 2 "Forest", "Fog" in graveyard
    And "Hill Giant" is 4/4
    And Alice cannot activate ability 1 of "Test Engine" because of cost
    And Alice cannot activate ability 3 of "Test Engine" because of cost
