Feature: Rest in Peace

  @proves:rest-in-peace
  Scenario: It exiles both graveyards as it enters
    Given Alice controls 2 "Plains"
    And Alice has "Rest in Peace" in hand
    And Alice has "Grizzly Bears" in graveyard
    And Bob has "Hill Giant" in graveyard
    And Bob has "Lightning Bolt" in hand
    When Alice casts "Rest in Peace"
    And the stack resolves
    Then Alice has "Grizzly Bears" in exile
    And Bob has "Hill Giant" in exile
    And Bob has "Lightning Bolt" in hand

  @proves:rest-in-peace
  Scenario: Another permanent's arrival exiles nothing
    Given Alice controls "Rest in Peace"
    And Alice has "Ornithopter" in hand
    And Alice has "Grizzly Bears" in graveyard
    When Alice casts "Ornithopter"
    And the stack resolves
    Then Alice has "Grizzly Bears" in graveyard

  @proves:rest-in-peace @ruling
  Scenario: Cards and tokens never die, so nothing triggers on a death
    Given Alice controls "Rest in Peace", "Filigree Familiar", "Servo", "Soul Net"
    And Bob controls 5 "Swamp", "Island"
    And Bob has "Tergrid's Shadow", "Mental Note" in hand
    And Bob has "Hill Giant" on top of his library
    When Bob casts "Tergrid's Shadow"
    And the stack resolves
    And Bob casts "Mental Note"
    And the stack resolves
    Then Alice has "Filigree Familiar" in exile
    And Bob has "Tergrid's Shadow", "Hill Giant" in exile
    And Alice has 0 cards in hand
    And "Soul Net" triggered 0 times

  @proves:rest-in-peace
  Scenario: A copy of a spell is neither card nor token, so it reaches the graveyard
    Given the card:
      """
      CARD Test Sexton
      COST 1
      TYPE Enchantment
      TRIGGERED moves(instant | creature, to: graveyard)
        gain-life you, 1
      END
      """
    And Alice controls "Rest in Peace", "Test Sexton", 3 "Mountain"
    And Alice has "Lightning Bolt", "Fork" in hand
    When Alice casts "Lightning Bolt" targeting Bob
    And Alice casts "Fork" targeting "Lightning Bolt"
    And the stack resolves
    And Alice answers "may" with no
    Then "Test Sexton" triggered 1 time

  @proves:rest-in-peace
  Scenario: Cards bound for other zones get there
    Given Alice controls "Rest in Peace", "Grizzly Bears", "Island"
    And Alice has "Unsummon" in hand
    When Alice casts "Unsummon" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has "Grizzly Bears" in hand

  @proves:rest-in-peace @ruling
  Scenario: Destroyed by a spell, it is exiled and the spell is not
    Given Alice controls "Rest in Peace"
    And Bob controls 2 "Plains"
    And Bob has "Disenchant" in hand
    When Bob casts "Disenchant" targeting "Rest in Peace"
    And the stack resolves
    Then Alice has "Rest in Peace" in exile
    And Bob has "Disenchant" in graveyard

  @proves:rest-in-peace @ruling
  Scenario: Madness still works
    Given Alice controls "Rest in Peace", "Harnfel, Horn of Bounty", 3 "Swamp"
    And Alice has "Markov Baron" in hand
    When Alice activates "Harnfel, Horn of Bounty"
    And Alice answers "replacement" with "Markov Baron"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice controls "Markov Baron"

  @proves:rest-in-peace @ruling
  Scenario: A spell still reads the card that was discarded for it
    Given the card:
      """
      CARD Test Offering
      COST 0
      TYPE Instant
      SPELL extra-cost: discard(as: $card)
        gain-life you, mana-value($card)
      END
      """
    And Alice controls "Rest in Peace"
    And Alice has "Test Offering", "Hill Giant" in hand
    When Alice casts "Test Offering"
    And the stack resolves
    Then Alice has "Hill Giant" in exile
    And Alice has 24 life

  @proves:rest-in-peace
  Scenario: What it exiled stays there after it is gone
    Given Alice controls 4 "Plains"
    And Alice has "Rest in Peace", "Disenchant" in hand
    And Bob has "Hill Giant" in graveyard
    When Alice casts "Rest in Peace"
    And the stack resolves
    And Alice casts "Disenchant" targeting "Rest in Peace"
    And the turn ends
    Then "Rest in Peace" is not on the battlefield
    And Bob has "Hill Giant" in exile
