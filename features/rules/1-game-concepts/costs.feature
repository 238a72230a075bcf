Feature: Costs

  @cr:118.1 @cr:118.8
  Scenario: An additional cost is paid with the mana, before the spell resolves
    Given Alice controls "Hill Giant"
    And Alice controls 2 "Mountain"
    And Alice has "Fling" in hand
    When Alice casts "Fling" targeting Bob
    Then Alice has "Hill Giant" in graveyard
    And Alice controls 2 tapped "Mountain"
    And the stack is "Fling"

  @cr:118.3b @cr:119.4
  Scenario: Life can be paid only from what a player has
    Given Alice controls "Arco-Flagellant"
    And Alice has 5 life
    When Alice activates "Arco-Flagellant"
    And the stack resolves
    Then Alice has 2 life
    And Alice cannot activate "Arco-Flagellant" because of cost

  @cr:118.3c @cr:118.12a
  Scenario: A player with lands to spare may still refuse to pay
    Given Alice controls "Plains"
    And Alice has "Ornithopter" in hand
    And Bob controls 2 "Island"
    And Bob has "Power Sink" in hand
    When Alice casts "Ornithopter"
    And Bob casts "Power Sink" with X=1 targeting "Ornithopter"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has "Ornithopter" in graveyard

  @cr:118.5
  Scenario: A cost of nothing may be left unpaid
    Given the card:
      """
      CARD Test Free Toll
      COST 0
      TYPE Sorcery
      SPELL
        unless you, [{0}]
          lose-life you, 2
      END
      """
    And Alice has "Test Free Toll" in hand
    When Alice casts "Test Free Toll"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has 18 life

  @cr:118.6 @cr:202.1b
  Scenario: A card with no mana cost can't be paid for
    Given Alice controls 3 "Island"
    And Alice has "Ancestral Vision" in hand
    Then Alice cannot cast "Ancestral Vision" targeting Alice

  @cr:118.6a @cr:118.9
  Scenario: A card with no mana cost can be cast for free
    Given Alice has "Ancestral Vision" in hand
    And Alice controls "Omniscience"
    When Alice casts "Ancestral Vision" without paying its mana cost targeting Alice
    And the stack resolves
    Then Alice has 3 cards in hand

  @cr:118.6a
  Scenario: Raising an unpayable cost doesn't make it payable
    Given Alice controls 3 "Island", "Trinisphere"
    And Alice has "Ancestral Vision" in hand
    Then Alice cannot cast "Ancestral Vision" targeting Alice

  @cr:118.7
  Scenario: A cost reduced to nothing is paid with nothing
    Given Alice controls 2 "Foundry Inspector"
    And Alice has "Sol Ring" in hand
    When Alice casts "Sol Ring"
    And the stack resolves
    Then Alice controls "Sol Ring"

  @cr:118.7a
  Scenario: A generic discount leaves colored mana owing
    Given Alice controls 2 "Foundry Inspector"
    And Alice has "Fabrication Foundry", "Plains" in hand
    Then Alice cannot cast "Fabrication Foundry" because of cost
    When Alice plays "Plains"
    Then Alice can cast "Fabrication Foundry"

  @cr:118.8a @cr:118.8d @cr:202.4
  Scenario: Several additional costs are all paid and leave the mana value alone
    Given the card:
      """
      CARD Test Heavy
      COST W
      TYPE Instant
      SPELL extra-cost: [life(2), sacrifice(creature)]
        gain-life you, 5
      END
      """
    And the card:
      """
      CARD Test Gauge
      COST 0
      TYPE Instant
      SPELL
        target $chosen, permanent | spell | in(graveyard)
        gain-life you, mana-value($chosen)
      END
      """
    And Alice controls "Gloom", "Grizzly Bears", 4 "Plains"
    And Alice has "Test Heavy" in hand
    And Bob has "Test Gauge" in hand
    When Alice casts "Test Heavy"
    Then Alice has 18 life
    And Alice has "Grizzly Bears" in graveyard
    And Alice controls 4 tapped "Plains"
    When Bob casts "Test Gauge" targeting "Test Heavy"
    And the stack resolves
    Then Bob has 21 life

  @cr:118.9c
  Scenario: A spell cast for free keeps its mana value
    Given the card:
      """
      CARD Test Graveyard Cast
      COST 0
      TYPE Instant
      SPELL
        target $card, in(graveyard)
        cast you, $card, free
      END
      """
    And the card:
      """
      CARD Test Gauge
      COST 0
      TYPE Instant
      SPELL
        target $chosen, permanent | spell | in(graveyard)
        gain-life you, mana-value($chosen)
      END
      """
    And Alice has "Craw Wurm" in graveyard
    And Alice has "Test Graveyard Cast" in hand
    And Bob has "Test Gauge" in hand
    When Alice casts "Test Graveyard Cast" targeting "Craw Wurm"
    And the top of the stack resolves
    And Bob casts "Test Gauge" targeting "Craw Wurm"
    And the stack resolves
    Then Bob has 26 life

  @cr:118.9d
  Scenario: A cost increase is added to a free cast
    Given the card:
      """
      CARD Test Graveyard Cast
      COST 0
      TYPE Instant
      SPELL
        target $card, in(graveyard)
        cast you, $card, free
      END
      """
    And Alice controls "Gloom", 4 "Plains"
    And Alice has "Serra Angel" in graveyard
    And Alice has "Test Graveyard Cast" in hand
    When Alice casts "Test Graveyard Cast" targeting "Serra Angel"
    And the stack resolves
    Then Alice controls "Serra Angel", 3 tapped "Plains"

  @cr:118.9b
  Scenario: An effect can impose its own cost in place of the mana
    Given the card:
      """
      CARD Test Blood Cast
      COST 0
      TYPE Instant
      SPELL
        cast you, in(hand, of: you), cost: [life(4)]
      END
      """
    And Alice controls 2 "Forest"
    And Alice has "Grizzly Bears" in hand
    And Alice has "Test Blood Cast" in hand
    When Alice casts "Test Blood Cast"
    And the stack resolves
    Then Alice controls "Grizzly Bears", 2 untapped "Forest"
    And Alice has 16 life

  @cr:118.10
  Scenario: One creature can't pay for both a mana ability and the spell
    Given Alice controls "Ashnod's Altar", "Grizzly Bears", "Mountain"
    And Alice has "Fling", "Ornithopter" in hand
    Then Alice cannot cast "Fling" targeting Bob because of cost
    When Alice casts "Ornithopter"
    And the stack resolves
    Then Alice can cast "Fling" targeting Bob

  @cr:118.11
  Scenario: A cost is paid even when a replacement changes what happens
    Given Alice controls "Rest in Peace", "Hill Giant"
    And Alice controls 2 "Mountain"
    And Alice has "Fling" in hand
    When Alice casts "Fling" targeting Bob
    And the stack resolves
    Then Alice has "Hill Giant" in exile
    And Bob has 17 life

  @cr:118.12
  Scenario: Choosing to pay is what counts, wherever the card ends up
    Given the card:
      """
      CARD Test Trade
      COST 0
      TYPE Sorcery
      SPELL
        may-pay you, [discard]
          gain-life you, 4
      END
      """
    And Alice controls "Rest in Peace"
    And Alice has "Grizzly Bears" in hand
    And Alice has "Test Trade" in hand
    When Alice casts "Test Trade"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has "Grizzly Bears" in exile
    And Alice has 24 life

  @cr:118.14 @cr:406.3 @cr:406.3a
  Scenario: A card exiled face down is hidden from its owner and can be cast with any mana
    Given Alice controls 2 "Swamp"
    And Bob has "Grizzly Bears" on top of his library
    And Alice controls 4 "Swamp"
    And Alice has "Gonti, Lord of Luxury" in hand
    When Alice casts "Gonti, Lord of Luxury"
    And the stack resolves
    And Alice answers "choose" with "Grizzly Bears"
    Then Bob has 1 card in exile
    And Alice can see "Grizzly Bears"
    And Bob cannot see "Grizzly Bears"
    When Alice casts "Grizzly Bears"
    Then Bob can see "Grizzly Bears"
    When the stack resolves
    Then Alice controls "Grizzly Bears"

  @cr:118.12b
  Scenario: Choosing to search counts even when nothing is found
    Given the card:
      """
      CARD Test Rummage
      COST 0
      TYPE Sorcery
      SPELL
        may you
          search you, $card, land & in(library, of: you)
          move $card, hand
          gain-life you, 1
      END
      """
    And Alice has "Test Rummage" in hand
    When Alice casts "Test Rummage"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has 21 life
    And Alice has 0 cards in hand

  @cr:601.2f
  Scenario: A total that objects must come to is fixed before mana is made
    Given the card:
      """
      CARD Test Winch
      TYPE Artifact
      ACTIVATED [{3}, tap(creature, total-power: count(land & tapped) + 2)]
        gain-life you, 1
      END
      """
    And Alice controls "Test Winch", "Grizzly Bears", 3 "Forest"
    When Alice activates "Test Winch"
    And the stack resolves
    Then Alice has 21 life
    And "Grizzly Bears" is tapped
