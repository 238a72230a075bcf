Feature: Ways to cast

  @cr:702.33 @cr:702.33a @cr:702.33d @cr:601.2b
  Scenario: An optional cost is paid only where the step names it
    Given Alice controls 6 "Mountain"
    And Alice has 2 "Burst Lightning" in hand
    When Alice casts "Burst Lightning" in hand targeting Bob
    And the stack resolves
    Then Bob has 18 life
    When Alice casts "Burst Lightning" in hand using kicker targeting Bob
    And the stack resolves
    Then Bob has 14 life
    And Alice controls 6 tapped "Mountain"

  @cr:118.8b
  Scenario: A spell can be cast although its optional cost can't be paid
    Given Alice controls 2 "Mountain"
    And Alice has "Burst Lightning" in hand
    Then Alice can cast "Burst Lightning"
    And Alice cannot cast "Burst Lightning" using kicker because of cost
    And Alice cannot cast "Burst Lightning" using flashback

  @cr:702.34a @cr:118.9d @cr:400.7h
  Scenario: An additional cost is added to the cost of flashback
    Given the card:
      """
      CARD Test Spark
      COST {R}
      TYPE Instant
      KEYWORD kicker({2})
      KEYWORD flashback({1}{R})
      SPELL
        target $victim, any-target
        damage this, either(is(this, paid(keyword: kicker)), 4, 1), $victim
      END
      """
    And Alice controls 4 "Mountain"
    And Alice has "Test Spark" in graveyard
    When Alice casts "Test Spark" using flashback and kicker targeting Bob
    And the stack resolves
    Then Bob has 16 life
    And Alice has "Test Spark" in exile
    And Alice controls 4 tapped "Mountain"

  @cr:702.34a
  Scenario: The only way from a graveyard needs no name, and a countered spell is exiled too
    Given Alice controls 4 "Mountain"
    And Alice has "Geistflame" in graveyard
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    When Alice casts "Geistflame" targeting Bob
    And Bob casts "Counterspell" targeting "Geistflame"
    And the stack resolves
    Then Alice has "Geistflame" in exile
    And Bob has 20 life

  @cr:707.10
  Scenario: A copy of a kicked spell is kicked
    Given Alice controls 7 "Mountain"
    And Alice has "Burst Lightning", "Fork" in hand
    And Alice will answer "may" with no
    When Alice casts "Burst Lightning" using kicker targeting Bob
    And Alice casts "Fork" targeting "Burst Lightning"
    And the stack resolves
    Then Bob has 12 life

  @cr:702.33c @cr:400.7d
  Scenario: The permanent knows how often its spell was kicked
    Given Alice controls 8 "Forest"
    And Alice has "Gnarlid Pack" in hand
    Then Alice cannot cast "Gnarlid Pack" using multikicker 4 times because of cost
    When Alice casts "Gnarlid Pack" using multikicker 3 times
    And the stack resolves
    Then "Gnarlid Pack" is 5/5

  @cr:702.33b @cr:702.33f
  Scenario: Two kickers are told apart by their costs
    Given Alice controls 3 "Forest", "Plains", "Mountain"
    And Bob controls "Sol Ring"
    And Alice will answer "target" with Bob
    And Alice has "Thornscape Battlemage" in hand
    When Alice casts "Thornscape Battlemage" using kicker {R}
    And the stack resolves
    Then Bob controls "Sol Ring"
    And Bob has 18 life

  @cr:118.9 @cr:118.9b
  Scenario: An alternative cost has its own condition and timing
    Given the card:
      """
      CARD Test Snuff
      COST {3}{B}
      TYPE Sorcery
      STATIC from: stack
        while exists(Swamp & controlled-by(you))
          alternative-cost this, cost: life(4), instant-speed
      SPELL
        if is(this, paid(alternative))
          draw you, 1
        gain-life you, 1
      END
      """
    And it is Bob's upkeep
    And Alice controls 4 "Swamp"
    And Alice has "Test Snuff" in hand
    When Alice casts "Test Snuff" using its alternative cost
    And the stack resolves
    Then Alice has 17 life
    And Alice has 1 card in hand
    And Alice controls 4 untapped "Swamp"

  Scenario: An alternative cost is not offered while its condition is false
    Given Alice controls "Island"
    And Bob controls "Grizzly Bears"
    And Alice has "Snuff Out" in hand
    Then Alice cannot cast "Snuff Out" because of cost

  @cr:601.3 @cr:118.8
  Scenario: A permission can have a limit and a price
    Given the card:
      """
      CARD Test Gravedoor
      COST 0
      TYPE Enchantment
      STATIC
        may-play you, creature & in(graveyard, of: you), per-turn: 1, extra-cost: life(1)
      TRIGGERED casts(you, was-cast(from: graveyard))
        gain-life you, 10
      END
      """
    And Alice controls "Test Gravedoor", 4 "Forest"
    And Alice has "Grizzly Bears", "Llanowar Elves" in graveyard
    When Alice casts "Grizzly Bears" using "Test Gravedoor"
    And the stack resolves
    Then Alice has 29 life
    And Alice cannot cast "Llanowar Elves" in graveyard

  @cr:107.4f @cr:118.13a @cr:202.3g
  Scenario: A Phyrexian symbol is paid with mana, or with life that is named
    Given Alice controls "Mountain", "Plains"
    And Alice has "Porcelain Legionnaire" in hand
    Then "Porcelain Legionnaire" in hand has mana value 3
    When Alice casts "Porcelain Legionnaire" paying with "Mountain", "Plains", 2 life
    And the stack resolves
    Then Alice has 18 life
    And "Porcelain Legionnaire" is white

  @cr:119.4
  Scenario: Life that isn't there pays no Phyrexian symbol
    Given Alice controls 2 "Mountain"
    And Alice has 1 life
    And Alice has "Porcelain Legionnaire" in hand
    Then Alice cannot cast "Porcelain Legionnaire" because of cost

  @cr:107.4e @cr:202.3f
  Scenario: A hybrid with generic mana is paid either way
    Given the card:
      """
      CARD Test Procession
      COST {2/W}{2/W}
      TYPE Sorcery
      SPELL
        gain-life you, mana-spent(this)
        lose-life opponent, colors-spent(this)
      END
      """
    And Alice controls "Plains", "Mountain", "Mountain"
    And Alice has "Test Procession" in hand
    Then "Test Procession" in hand has mana value 4
    When Alice casts "Test Procession"
    And the stack resolves
    Then Alice has 23 life
    And Bob has 18 life

  @cr:118.8a @cr:601.3b
  Scenario: Other objects add costs and change timing
    Given the card:
      """
      CARD Test Toll
      COST 0
      TYPE Enchantment
      STATIC
        extra-cost spell & creature, life(2)
      STATIC
        as-though-flash spell & artifact & controlled-by(you)
      END
      """
    And it is Bob's upkeep
    And Alice controls "Test Toll", 4 "Plains"
    And Alice has "Juggernaut", "Savannah Lions" in hand
    Then Alice cannot cast "Savannah Lions" because of timing
    When Alice casts "Juggernaut"
    And the stack resolves
    Then Alice has 18 life

  @cr:700.2h
  Scenario: Modes with costs are chosen as far as they can be paid together
    Given Alice controls 3 "Mountain"
    And Bob controls "Sol Ring", "Grizzly Bears"
    And Alice has "Explosive Derailment" in hand
    Then Alice cannot cast "Explosive Derailment" choosing modes 1 and 2 because of cost
    When Alice casts "Explosive Derailment" choosing mode 2
    And the stack resolves
    Then Bob has "Sol Ring" in graveyard

  Scenario: A cost can count the modes
    Given the card:
      """
      CARD Test Escalation
      COST {R}
      TYPE Sorcery
      STATIC from: stack
        extra-cost this, life(5), times: mode-count - 1
      SPELL
        modes count: 1, up-to: 2
          mode
            draw you, 1
          mode
            lose-life opponent, 1
      END
      """
    And Alice controls "Mountain"
    And Alice has "Test Escalation" in hand
    When Alice casts "Test Escalation" choosing modes 1 and 2
    And the stack resolves
    Then Alice has 15 life
    And Bob has 19 life

  @cr:702.138a
  Scenario: A card can still escape after a sacrifice for mana has been weighed for it
    Given the card:
      """
      CARD Test Revenant
      COST 1
      TYPE Creature
      PT 1/1
      KEYWORD escape({2})
      STATIC
        cant countered(opponent)
      END
      """
    And Alice controls "Test Revenant", "Ashnod's Altar"
    And Alice has "Test Revenant" in her graveyard
    Then Alice can cast "Test Revenant" using escape
