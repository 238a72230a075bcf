Feature: Imodane, the Pyrohammer

  @proves:imodane-the-pyrohammer
  Scenario: An instant's damage to its one target creature is dealt to the opponent too
    Given Alice controls "Imodane, the Pyrohammer", "Mountain"
    And Alice has "Lightning Bolt" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Lightning Bolt" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob has 17 life
    And Alice has 20 life
    And Bob has "Grizzly Bears" in graveyard

  @proves:imodane-the-pyrohammer
  Scenario: A sorcery counts, and so does her own creature
    Given Alice controls "Imodane, the Pyrohammer", "Wishcoin Crab", 3 "Mountain"
    And Alice has "Disintegrate" in hand
    When Alice casts "Disintegrate" with X=2 targeting "Wishcoin Crab"
    And the stack resolves
    Then Bob has 18 life

  @proves:imodane-the-pyrohammer
  Scenario: A spell aimed at a player or a planeswalker does nothing more
    Given Alice controls "Imodane, the Pyrohammer", 2 "Mountain"
    And Alice has 2 "Lightning Bolt" in hand
    And Bob controls "Chandra, Torch of Defiance"
    When Alice casts "Lightning Bolt" targeting Bob
    And the stack resolves
    And Alice casts "Lightning Bolt" targeting "Chandra, Torch of Defiance"
    And the stack resolves
    Then Bob has 17 life

  @proves:imodane-the-pyrohammer @cr:115.9c
  Scenario: A spell with two targets does nothing more
    Given Alice controls "Imodane, the Pyrohammer", 2 "Mountain"
    And Alice has "Fire // Ice" in hand
    And Bob controls "Grizzly Bears", "Hill Giant"
    When Alice casts "Fire" targeting "Grizzly Bears", "Hill Giant"
    And the stack resolves
    Then Bob has 20 life

  @proves:imodane-the-pyrohammer
  Scenario: Damage to a creature that was not the target doesn't count
    Given the card:
      """
      CARD Test Volley
      COST 0
      TYPE Instant
      SPELL
        target $victim, any-target
        damage this, 2, $victim | creature & Bear
      END
      """
    And Alice controls "Imodane, the Pyrohammer"
    And Alice has "Test Volley" in hand
    And Bob controls "Grizzly Bears", "Wishcoin Crab"
    When Alice casts "Test Volley" targeting "Wishcoin Crab"
    And the stack resolves
    Then Bob has "Grizzly Bears" in graveyard
    And Bob has 18 life

  @proves:imodane-the-pyrohammer
  Scenario: An Aura spell that deals damage to its target doesn't count
    Given the card:
      """
      CARD Test Discharge
      COST 0
      TYPE Instant
      SPELL
        target $spell, spell
        damage $spell, 1, targets-of($spell)
      END
      """
    And Alice controls "Imodane, the Pyrohammer", "Plains"
    And Alice has "Holy Strength", "Test Discharge" in hand
    And Bob controls "Wishcoin Crab"
    When Alice casts "Holy Strength" targeting "Wishcoin Crab"
    And Alice casts "Test Discharge" targeting "Holy Strength"
    And the stack resolves
    Then "Wishcoin Crab" has 1 damage
    And Bob has 20 life

  @proves:imodane-the-pyrohammer
  Scenario: The opponent's spell and her own ability don't count
    Given Alice controls "Imodane, the Pyrohammer", "Prodigal Sorcerer"
    And Bob controls "Mountain", "Wishcoin Crab"
    And Bob has "Lightning Bolt" in hand
    When Alice activates "Prodigal Sorcerer" targeting "Wishcoin Crab"
    And Bob casts "Lightning Bolt" targeting "Wishcoin Crab"
    And the stack resolves
    Then "Wishcoin Crab" has 4 damage
    And "Imodane, the Pyrohammer" triggered 0 times

  @proves:imodane-the-pyrohammer
  Scenario: Imodane deals the damage, not the spell
    Given the card:
      """
      CARD Test Shield
      TYPE Enchantment
      STATIC
        prevent deals-damage(instant, to: player)
      END
      """
    And Alice controls "Imodane, the Pyrohammer", "Mountain", "Test Shield"
    And Alice has "Lightning Bolt" in hand
    And Bob controls "Wishcoin Crab"
    When Alice casts "Lightning Bolt" targeting "Wishcoin Crab"
    And the stack resolves
    Then Bob has 17 life

  @proves:imodane-the-pyrohammer
  Scenario: The opponent's sorcery doesn't count
    Given Bob controls "Imodane, the Pyrohammer"
    And Alice controls 2 "Mountain", "Wishcoin Crab"
    And Alice has "Disintegrate" in hand
    When Alice casts "Disintegrate" with X=1 targeting "Wishcoin Crab"
    And the stack resolves
    Then "Wishcoin Crab" has 1 damage
    And "Imodane, the Pyrohammer" triggered 0 times
