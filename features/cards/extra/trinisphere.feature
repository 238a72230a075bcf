Feature: Trinisphere

  @proves:trinisphere
  Scenario: Either player's cheap spell costs three, and a dearer one or an ability no more than before
    Given Alice controls "Trinisphere", 4 "Forest", "Sensei's Divining Top"
    And Alice has "Ornithopter" in hand
    And Bob controls 2 "Mountain"
    And Bob has "Lightning Bolt" in hand
    Then Bob cannot cast "Lightning Bolt" because of cost
    When Alice casts "Ornithopter"
    And the stack resolves
    Then Alice controls 3 tapped "Forest"
    And Alice can activate ability 1 of "Sensei's Divining Top"

  @proves:trinisphere
  Scenario: A spell that costs three or more is unchanged
    Given Alice controls "Trinisphere", 5 "Mountain"
    And Alice has "Hill Giant" in hand
    When Alice casts "Hill Giant"
    And the stack resolves
    Then Alice controls 4 tapped "Mountain"

  @proves:trinisphere
  Scenario: Tapped, it does nothing
    Given Alice controls tapped "Trinisphere", "Mountain"
    And Alice has "Lightning Bolt" in hand
    Then Alice can cast "Lightning Bolt"

  @proves:trinisphere @ruling
  Scenario: It applies after reductions, and leaves the mana value alone
    Given Alice controls "Trinisphere", "Foundry Inspector", 4 "Forest"
    And Alice has "Prophetic Prism" in hand
    And Bob controls 3 "Island"
    And Bob has "Spell Snare" in hand
    When Alice casts "Prophetic Prism"
    Then Alice controls 3 tapped "Forest"
    And Bob can cast "Spell Snare" targeting "Prophetic Prism"

  @proves:trinisphere @ruling
  Scenario: It applies after increases
    Given Alice controls "Trinisphere", "Sphere of Resistance", 4 "Forest"
    And Alice has "Llanowar Elves" in hand
    When Alice casts "Llanowar Elves"
    And the stack resolves
    Then Alice controls 3 tapped "Forest"

  @proves:trinisphere @ruling @cr:601.2f
  Scenario: Sacrificing it for the spell comes too late to lower the cost
    Given Alice controls "Trinisphere", 2 "Swamp"
    And Alice has "Costly Plunder" in hand
    Then Alice cannot cast "Costly Plunder" because of cost

  @proves:trinisphere
  Scenario: A spell cast without paying its mana cost still costs three
    Given the card:
      """
      CARD Test Echo
      COST 0
      TYPE Instant
      SPELL
        target $card, instant & in(graveyard)
        cast you, $card, free
      END
      """
    And Alice controls "Trinisphere", 6 "Forest"
    And Alice has "Test Echo" in hand
    And Alice has "Lightning Bolt" in graveyard
    When Alice casts "Test Echo" targeting "Lightning Bolt"
    And the stack resolves
    And Alice answers "target" with Bob
    Then Alice controls 6 tapped "Forest"
    And Bob has 17 life
