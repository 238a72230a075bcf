Feature: Gonti, Lord of Luxury

  @proves:gonti-lord-of-luxury
  Scenario: It exiles one of the opponent's top four cards face down and buries the rest
    Given Alice controls 4 "Swamp"
    And Alice has "Gonti, Lord of Luxury" in hand
    And Bob has "Grizzly Bears", "Lightning Bolt", "Forest", "Hill Giant", "Craw Wurm" on top of his library
    And Alice has "Plains" in hand
    When Alice casts "Gonti, Lord of Luxury"
    And the stack resolves
    Then Alice is asked "choose" with options "Grizzly Bears", "Lightning Bolt", "Forest", "Hill Giant"
    And Alice looked at "Hill Giant"
    And Bob did not look at "Hill Giant"
    And Alice did not look at "Craw Wurm"
    And Alice cannot answer "choose" with nothing
    When Alice answers "choose" with "Grizzly Bears"
    And Alice plays "Plains"
    Then "Gonti, Lord of Luxury" has deathtouch
    And Bob has "Grizzly Bears" in exile
    And Alice can see "Grizzly Bears"
    And Bob cannot see "Grizzly Bears"
    And Bob has "Craw Wurm", "Filler" on top of his library
    And Bob has 24 cards in library
    And Alice has 20 cards in library
    And Alice was never asked "order-cards"
    And "Gonti, Lord of Luxury" triggered 1 time

  @proves:gonti-lord-of-luxury @ruling
  Scenario: The card is cast once, for its cost, with mana of any type
    Given Alice controls 5 "Swamp"
    And Alice has "Gonti, Lord of Luxury" in hand
    And Bob has "Lightning Bolt" on top of his library
    When Alice casts "Gonti, Lord of Luxury"
    And the stack resolves
    And Alice answers "choose" with "Lightning Bolt"
    And Alice casts "Lightning Bolt" targeting Bob
    And the stack resolves
    Then Bob has 17 life
    And Alice controls 5 tapped "Swamp"
    And Bob has "Lightning Bolt" in graveyard
    When the game advances to Alice's upkeep
    Then Alice cannot cast Bob's "Lightning Bolt"

  @proves:gonti-lord-of-luxury @ruling
  Scenario: The card's cost must be paid, and its owner can't cast it
    Given Alice controls 4 "Swamp"
    And Alice has "Gonti, Lord of Luxury" in hand
    And Bob has "Lightning Bolt" on top of his library
    And Bob controls "Mountain"
    When Alice casts "Gonti, Lord of Luxury"
    And the stack resolves
    And Alice answers "choose" with "Lightning Bolt"
    Then Alice cannot cast "Lightning Bolt" because of cost
    And Bob cannot cast "Lightning Bolt" in exile

  @proves:gonti-lord-of-luxury @ruling
  Scenario: An exiled land can't be played, though it can be looked at
    Given Alice controls 4 "Swamp"
    And Alice has "Gonti, Lord of Luxury" in hand
    And Bob has "Forest" on top of his library
    When Alice casts "Gonti, Lord of Luxury"
    And the stack resolves
    And Alice answers "choose" with "Forest"
    Then Alice cannot play Bob's "Forest"
    And Alice can see "Forest"

  @proves:gonti-lord-of-luxury @ruling
  Scenario: A creature card waits for its usual time, turns later and with Gonti gone
    Given Alice controls 4 "Swamp"
    And Alice has "Gonti, Lord of Luxury" in hand
    And Bob has "Grizzly Bears" on top of his library
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Alice casts "Gonti, Lord of Luxury"
    And the stack resolves
    And Alice answers "choose" with "Grizzly Bears"
    And Bob casts "Lightning Bolt" targeting "Gonti, Lord of Luxury"
    And the stack resolves
    And the game advances to Alice's upkeep
    Then Alice has "Gonti, Lord of Luxury" in graveyard
    And Alice can see "Grizzly Bears"
    And Alice cannot cast "Grizzly Bears" because of timing
    When the game advances to Alice's precombat main phase
    And Alice casts "Grizzly Bears"
    And the stack resolves
    Then Alice controls "Grizzly Bears"
    And "Grizzly Bears" is owned by Bob
    And "Grizzly Bears" is 2/2

  @proves:gonti-lord-of-luxury @ruling
  Scenario: Taking Gonti doesn't take the card
    Given Alice controls 4 "Swamp"
    And Alice has "Gonti, Lord of Luxury" in hand
    And Bob has "Lightning Bolt" on top of his library
    And Bob controls 4 "Island", "Mountain"
    And Bob has "Control Magic" in hand
    When Alice casts "Gonti, Lord of Luxury"
    And the stack resolves
    And Alice answers "choose" with "Lightning Bolt"
    And the game advances to Bob's precombat main phase
    And Bob casts "Control Magic" targeting "Gonti, Lord of Luxury"
    And the stack resolves
    Then Bob controls "Gonti, Lord of Luxury"
    And Bob cannot see "Lightning Bolt"
    And Bob cannot cast "Lightning Bolt" in exile
    When the game advances to Alice's upkeep
    Then Alice can cast "Lightning Bolt" targeting Bob

  @proves:gonti-lord-of-luxury @ruling
  Scenario: Colored mana pays a colorless symbol, and colorless mana a colored one
    Given the card:
      """
      CARD Test Void
      COST CG
      TYPE Instant
      SPELL
        gain-life you, 1
      END
      """
    And Alice controls 4 "Swamp"
    And Alice has "Gonti, Lord of Luxury" in hand
    And Alice controls "Black Lotus", "Sol Ring"
    And Bob has "Test Void" on top of his library
    When Alice casts "Gonti, Lord of Luxury"
    And the stack resolves
    And Alice answers "choose" with "Test Void"
    Then Alice can cast "Test Void" paying with "Sol Ring"
    And Alice can cast "Test Void" paying with "Black Lotus"

  @proves:gonti-lord-of-luxury
  Scenario: A short library is looked at whole
    Given Alice controls 4 "Swamp"
    And Alice has "Gonti, Lord of Luxury" in hand
    And Bob's library is "Lightning Bolt"
    When Alice casts "Gonti, Lord of Luxury"
    And the stack resolves
    Then Bob has "Lightning Bolt" in exile
    And Bob's library is empty
    And the game is not over

  @proves:gonti-lord-of-luxury
  Scenario: A doubled trigger exiles two cards, and both can be cast
    Given Alice controls 6 "Swamp"
    And Alice has "Gonti, Lord of Luxury" in hand
    And Alice controls "Panharmonicon"
    And Bob has "Lightning Bolt", 3 "Filler", "Giant Growth" on top of his library
    When Alice casts "Gonti, Lord of Luxury"
    And the stack resolves
    And Alice answers "choose" with "Lightning Bolt"
    And Alice answers "choose" with "Giant Growth"
    And Alice casts "Lightning Bolt" targeting Bob
    And Alice casts "Giant Growth" targeting "Gonti, Lord of Luxury"
    And the stack resolves
    Then Bob has 17 life
    And "Gonti, Lord of Luxury" is 5/6
    And Bob has "Lightning Bolt", "Giant Growth" in graveyard

  @proves:gonti-lord-of-luxury
  Scenario: A stolen creature goes back to its owner's hand, and the permission is over
    Given Alice controls 8 "Swamp"
    And Alice has "Gonti, Lord of Luxury" in hand
    And Bob has "Grizzly Bears" on top of his library
    And Bob controls "Island"
    And Bob has "Unsummon" in hand
    When Alice casts "Gonti, Lord of Luxury"
    And the stack resolves
    And Alice answers "choose" with "Grizzly Bears"
    And Alice casts "Grizzly Bears"
    And the stack resolves
    And Bob casts "Unsummon" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob has "Grizzly Bears" in hand
    And Alice cannot cast Bob's "Grizzly Bears"

  @proves:gonti-lord-of-luxury @cr:609.4b
  Scenario: Any mana pays for the X of a stolen Drain Life
    Given Alice controls 4 "Swamp"
    And Alice has "Gonti, Lord of Luxury" in hand
    And Alice controls 4 "Forest"
    And Bob has "Drain Life" on top of his library
    When Alice casts "Gonti, Lord of Luxury" paying with "Swamp", "Swamp", "Swamp", "Swamp"
    And the stack resolves
    And Alice answers "choose" with "Drain Life"
    And Alice casts "Drain Life" with X=2 targeting Bob
    And the stack resolves
    Then Alice has 22 life
    And Bob has 18 life

  @proves:gonti-lord-of-luxury
  Scenario: Other spells still need their own colors
    Given Alice controls 5 "Swamp"
    And Alice has "Gonti, Lord of Luxury" in hand
    And Alice has "Giant Growth" in hand
    And Bob has "Lightning Bolt" on top of his library
    When Alice casts "Gonti, Lord of Luxury"
    And the stack resolves
    And Alice answers "choose" with "Lightning Bolt"
    Then Alice cannot cast "Giant Growth" because of cost

  @proves:gonti-lord-of-luxury
  Scenario: Either half of a stolen split card can be cast
    Given Alice controls 6 "Swamp"
    And Alice has "Gonti, Lord of Luxury" in hand
    And Bob has "Fire // Ice" on top of his library
    When Alice casts "Gonti, Lord of Luxury"
    And the stack resolves
    And Alice answers "choose" with "Fire // Ice"
    Then Alice can cast "Fire"
    And Alice can cast "Ice"
