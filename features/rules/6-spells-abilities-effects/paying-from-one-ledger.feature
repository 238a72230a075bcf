Feature: Nothing pays twice

  @cr:702.66 @cr:702.66a
  Scenario: Delve pays generic mana and no colored mana
    Given Alice has "Treasure Cruise" in hand
    And Alice has 8 "Terror" in graveyard
    Then Alice cannot cast "Treasure Cruise" because of cost

  @cr:702.66a
  Scenario: The cards that delve uses are exiled
    Given Alice has "Treasure Cruise" in hand
    And Alice has 8 "Terror" in graveyard
    And Alice controls "Island"
    When Alice casts "Treasure Cruise" paying with "Island", 7 "Terror" in graveyard
    And the stack resolves
    Then Alice has 7 "Terror" in exile
    And Alice has "Terror", "Treasure Cruise" in graveyard

  @cr:702.126 @cr:702.126a
  Scenario: An artifact improvises or makes mana, but not both
    Given Alice has "Foundry Assembler" in hand
    And Alice controls 3 "Island", "Mox Ruby"
    Then Alice cannot cast "Foundry Assembler" because of cost

  @cr:702.126a
  Scenario: Artifacts improvise
    Given Alice has "Foundry Assembler" in hand
    And Alice controls 3 "Island", "Icehide Golem", "Juggernaut"
    When Alice casts "Foundry Assembler" paying with 3 "Island", "Icehide Golem", "Juggernaut"
    And the stack resolves
    Then "Juggernaut" is tapped

  @cr:118.3
  Scenario: The land that a later part needs is not offered for an earlier one
    Given the card:
      """
      CARD Test Offering
      COST 0
      TYPE Artifact
      ACTIVATED [sacrifice(Swamp), sacrifice(Forest)]
        gain-life you, 1
      ACTIVATED [life(3), life(4)]
        draw you, 1
      ACTIVATED [sacrifice(creature), tap(creature)]
        gain-life you, 2
      END
      """
    And Alice controls "Test Offering", "Bayou", "Swamp"
    When Alice activates ability 1 of "Test Offering"
    And the stack resolves
    Then Alice has "Bayou", "Swamp" in graveyard
    And Alice has 21 life

  @cr:119.4
  Scenario: Two payments of life are added up
    Given the card:
      """
      CARD Test Offering
      COST 0
      TYPE Artifact
      ACTIVATED [sacrifice(Swamp), sacrifice(Forest)]
        gain-life you, 1
      ACTIVATED [life(3), life(4)]
        draw you, 1
      ACTIVATED [sacrifice(creature), tap(creature)]
        gain-life you, 2
      END
      """
    And Alice controls "Test Offering"
    And Alice has 6 life
    Then Alice cannot activate ability 2 of "Test Offering" because of cost

  @cr:601.2h
  Scenario: One creature can be tapped and then sacrificed
    Given the card:
      """
      CARD Test Offering
      COST 0
      TYPE Artifact
      ACTIVATED [sacrifice(Swamp), sacrifice(Forest)]
        gain-life you, 1
      ACTIVATED [life(3), life(4)]
        draw you, 1
      ACTIVATED [sacrifice(creature), tap(creature)]
        gain-life you, 2
      END
      """
    And Alice controls "Test Offering", "Hill Giant"
    When Alice activates ability 3 of "Test Offering"
    And the stack resolves
    Then Alice has 22 life

  @cr:107.4h
  Scenario Outline: Only mana from a snow source pays the snow symbol
    Given Alice controls "<land>"
    And Alice has "Icehide Golem" in hand
    Then Alice <claim>

    Examples:
      | land                | claim                          |
      | Snow-Covered Wastes | can cast "Icehide Golem"                    |
      | Island              | cannot cast "Icehide Golem" because of cost |

  @cr:107.6
  Scenario: The untap symbol needs a tapped permanent
    Given the card:
      """
      CARD Test Spring
      COST 0
      TYPE Artifact
      ACTIVATED [{Q}, put-counters(1, charge)]
        gain-life you, 1
      ACTIVATED exile(in(graveyard, of: you), total-mana-value: 3, or-more)
        gain-life you, 5
      END
      """
    And Alice controls tapped "Test Spring"
    When Alice activates ability 1 of "Test Spring"
    Then "Test Spring" is untapped
    And "Test Spring" has 1 charge counter
    And Alice cannot activate ability 1 of "Test Spring" because of cost
    And the stack is "Test Spring"

  Scenario: A total that is a least amount may be exceeded
    Given the card:
      """
      CARD Test Spring
      COST 0
      TYPE Artifact
      ACTIVATED [{Q}, put-counters(1, charge)]
        gain-life you, 1
      ACTIVATED exile(in(graveyard, of: you), total-mana-value: 3, or-more)
        gain-life you, 5
      END
      """
    And Alice controls "Test Spring"
    And Alice has "Hill Giant" in graveyard
    When Alice activates ability 2 of "Test Spring"
    And the stack resolves
    Then Alice has 25 life

  @cr:602.5e
  Scenario: A mana ability that is activated only as an instant can't pay on the way
    Given the card:
      """
      CARD Test Eye
      COST 0
      TYPE Artifact
      ACTIVATED sacrifice(this), instant-speed
        add-mana you, {C}
      END
      """
    And Alice controls "Test Eye"
    And Alice has "Sol Ring" in hand
    Then Alice cannot cast "Sol Ring" because of cost
    When Alice activates "Test Eye"
    Then Alice can cast "Sol Ring"

  @cr:601.2b @cr:118.3
  Scenario: An exact total is found past the values of X that no objects add up to
    Given Alice controls 2 "Plains", "Sol Ring", "Icy Manipulator", "Fabrication Foundry"
    And Alice has "Juggernaut" in graveyard
    When Alice activates ability 2 of "Fabrication Foundry" with X=4 targeting "Juggernaut"
    And the stack resolves
    Then Alice controls "Juggernaut"
    And Alice has "Icy Manipulator" in exile

  @cr:601.2f @cr:601.2h
  Scenario: The amount of a cost is locked in before mana abilities change what it counts
    Given the card:
      """
      CARD Test Levy
      COST {1}
      TYPE Sorcery
      SPELL extra-cost: life(count(tapped & land))
        draw you, 1
      END
      """
    And Alice controls "Forest", tapped "Island"
    And Alice has "Test Levy" in hand
    When Alice casts "Test Levy"
    And the stack resolves
    Then Alice has 19 life

  @cr:118.3 @cr:118.8a
  Scenario: A land can't be tapped twice for a mana ability that an effect gives a second tap
    Given the card:
      """
      CARD Test Mire
      COST 0
      TYPE Enchantment
      STATIC
        extra-cost ability-of(land), {T}
      END
      """
    And Alice controls "Forest", "Test Mire"
    And Alice has "Llanowar Elves" in hand
    Then Alice cannot cast "Llanowar Elves" because of cost

  @cr:609.4b @cr:601.2g
  Scenario: Mana from sacrificing what lets it be spent as any color is only its own type
    Given the card:
      """
      CARD Test Prism
      COST 1
      TYPE Artifact
      STATIC
        spend-as-any you
      ACTIVATED [{1}, sacrifice(this)]
        add-mana you, {C}{C}
      END
      """
    And Alice controls "Test Prism", "Plains", "Mountain"
    And Alice has "Pearled Unicorn" in hand
    When Alice taps "Plains" for {W}
    And Alice taps "Mountain" for {R}
    And Alice casts "Pearled Unicorn" paying with "Test Prism"
    And the stack resolves
    Then Alice controls "Pearled Unicorn"
