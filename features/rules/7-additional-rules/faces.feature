Feature: Face-down, split and double-faced cards

  @cr:708.2 @cr:708.2a @cr:708.3
  Scenario: A card put down face down is a plain 2/2, with no entry abilities
    Given the card:
      """
      CARD Test Veil
      COST 0
      TYPE Sorcery
      SPELL
        move creature & in(graveyard, of: you), battlefield, face-down
      END
      """
    And Alice has "Devout Monk", "Clockwork Beast" in graveyard
    And Alice has "Test Veil" in hand
    When Alice casts "Test Veil"
    And the stack resolves
    Then Alice has 20 life
    And "Devout Monk" is 2/2
    And "Devout Monk" is not a Cleric
    And "Clockwork Beast" is 2/2
    And "Clockwork Beast" is not an artifact

  @cr:708.2
  Scenario: A copy of a face-down creature is a plain 2/2
    Given the card:
      """
      CARD Test Unmask
      COST 0
      TYPE Instant
      SPELL
        turn-face-up face-down
      END
      """
    And the card:
      """
      CARD Test Veil
      COST 0
      TYPE Sorcery
      SPELL
        move creature & in(graveyard, of: you), battlefield, face-down
      END
      """
    And Alice has "Air Elemental" in graveyard
    And Alice has "Clone" as "copy" in hand
    And Alice controls 4 "Island"
    And Alice has "Test Veil", "Test Unmask" in hand
    When Alice casts "Test Veil"
    And the stack resolves
    And Alice casts "Clone"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice casts "Test Unmask"
    And the stack resolves
    Then "copy" is 2/2
    And "copy" does not have flying

  @cr:708.4
  Scenario: A spell cast face down escapes what watches or bans its color
    Given the card:
      """
      CARD Test Disguise
      COST 0
      TYPE Sorcery
      SPELL
        cast you, creature & in(hand, of: you), free, face-down
      END
      """
    And the card:
      """
      CARD Test Green Watch
      COST 0
      TYPE Enchantment
      TRIGGERED casts(player, spell & green)
        gain-life you, 1
      END
      """
    And the card:
      """
      CARD Test Green Ban
      COST 0
      TYPE Enchantment
      STATIC
        cant casts(player, spell & green)
      END
      """
    And Alice has "Craw Wurm" in hand
    And Bob controls "Test Green Watch", "Test Green Ban"
    And Alice has "Test Disguise" in hand
    When Alice casts "Test Disguise"
    And the stack resolves
    Then Bob has 20 life
    And "Craw Wurm" is 2/2

  @cr:708.5
  Scenario: Only its controller may look at a face-down permanent
    Given Alice controls 3 "Forest"
    And Alice has "Woolly Loxodon" in hand
    And Bob controls 5 "Mountain"
    And Bob has "Act of Aggression" in hand
    When Alice casts "Woolly Loxodon" using morph
    And the stack resolves
    Then Alice can see "Woolly Loxodon"
    And Bob cannot see "Woolly Loxodon"
    When Bob casts "Act of Aggression" targeting "Woolly Loxodon"
    And the stack resolves
    Then Bob can see "Woolly Loxodon"

  @cr:708.8
  Scenario: Turning face up keeps effects and is not entering
    Given the card:
      """
      CARD Test Unmask
      COST 0
      TYPE Instant
      SPELL
        turn-face-up face-down
      END
      """
    And the card:
      """
      CARD Test Veil
      COST 0
      TYPE Sorcery
      SPELL
        move creature & in(graveyard, of: you), battlefield, face-down
      END
      """
    And Alice has "Devout Monk" in graveyard
    And Alice controls "Forest"
    And Alice has "Test Veil", "Giant Growth", "Test Unmask" in hand
    When Alice casts "Test Veil"
    And the stack resolves
    And Alice casts "Giant Growth" targeting "Devout Monk"
    And the stack resolves
    And Alice casts "Test Unmask"
    And the stack resolves
    Then "Devout Monk" is 4/4
    And Alice has 20 life

  @cr:708.9
  Scenario: A face-down permanent is shown as it leaves
    Given Alice controls 3 "Forest"
    And Alice has "Woolly Loxodon" in hand
    And Bob controls "Island"
    And Bob has "Unsummon" in hand
    When Alice casts "Woolly Loxodon" using morph
    And the stack resolves
    And Bob casts "Unsummon" targeting "Woolly Loxodon"
    And the stack resolves
    Then "Woolly Loxodon" was revealed

  @cr:708.9
  Scenario: A face-down spell is shown as it leaves the stack
    Given Alice controls 3 "Forest"
    And Alice has "Woolly Loxodon" in hand
    And Bob controls 2 "Island"
    And Bob has "Unsubstantiate" in hand
    When Alice casts "Woolly Loxodon" using morph
    And Bob casts "Unsubstantiate" targeting "Woolly Loxodon"
    And the stack resolves
    Then "Woolly Loxodon" was revealed

  @cr:708.9
  Scenario: Face-down permanents are shown when the game ends
    Given Alice controls 3 "Forest"
    And Alice has "Woolly Loxodon" in hand
    When Alice casts "Woolly Loxodon" using morph
    And the stack resolves
    And Bob concedes
    Then Alice wins
    And Bob can see "Woolly Loxodon"

  @cr:709.2
  Scenario: A discarded split card is one card
    Given Alice has "Fire // Ice" in hand
    And Alice controls "Feast of Sanity", "Swamp"
    And Alice will answer "target" with Bob
    And Alice has "One with Nothing" in hand
    When Alice casts "One with Nothing"
    And the stack resolves
    Then Alice has 21 life

  @cr:709.3 @cr:709.3a
  Scenario: Only the half being cast sets the timing and the cost
    Given the card:
      """
      CARD Test Rise // Test Fall
      LAYOUT split
      FACE Test Rise
      COST W
      TYPE Instant
      SPELL
        gain-life you, 2
      FACE Test Fall
      COST 2B
      TYPE Sorcery
      SPELL
        lose-life opponent, 2
      END
      """
    And Bob controls "Plains", 3 "Swamp"
    And Bob has "Test Rise // Test Fall" in hand
    Then Bob cannot cast "Test Fall" because of timing
    When Bob casts "Test Rise"
    And the stack resolves
    Then Bob has 22 life
    And Alice has 20 life
    And Bob controls 3 untapped "Swamp"

  @cr:709.3b
  Scenario: On the stack the other half does not exist
    Given Alice has "Fire // Ice" in hand
    And Alice controls 2 "Mountain"
    And Bob controls "Mountain", "Island"
    And Bob has "Red Elemental Blast", "Spell Snare" in hand
    When Alice casts "Fire" targeting Bob
    Then "Fire" is not blue
    And Bob cannot cast "Red Elemental Blast" choosing mode 1 targeting "Fire" because of target
    And Bob can cast "Spell Snare" targeting "Fire"

  @cr:709.4 @cr:709.4b @cr:709.4c
  Scenario: Off the stack a split card has both halves' colors, types and cost
    Given the card:
      """
      CARD Test Rise // Test Fall
      LAYOUT split
      FACE Test Rise
      COST W
      TYPE Instant
      SPELL
        gain-life you, 2
      FACE Test Fall
      COST 2B
      TYPE Sorcery
      SPELL
        lose-life opponent, 2
      END
      """
    And the card:
      """
      CARD Test Weigh
      COST 0
      TYPE Sorcery
      SPELL
        gain-life you, mana-value(in(graveyard, of: you))
      END
      """
    And Alice has "Test Rise // Test Fall" as "card" in graveyard
    And Alice has "Test Weigh" in hand
    Then "card" in graveyard is white
    And "card" in graveyard is black
    And "card" in graveyard is an instant
    And "card" in graveyard is a sorcery
    When Alice casts "Test Weigh"
    And the stack resolves
    Then Alice has 24 life

  @cr:712.8 @cr:712.8a
  Scenario: Off the battlefield a double-faced card is its front
    Given the card:
      """
      CARD Test Weigh
      COST 0
      TYPE Sorcery
      SPELL
        gain-life you, mana-value(in(graveyard, of: you))
      END
      """
    And Alice has "Birgi, God of Storytelling // Harnfel, Horn of Bounty" as "card" in graveyard
    And Alice has "Test Weigh" in hand
    Then "card" in graveyard is a creature
    And "card" in graveyard is not an artifact
    When Alice casts "Test Weigh"
    And the stack resolves
    Then Alice has 23 life

  @cr:712.8f @cr:712.11b @cr:712.13
  Scenario: The back face can be cast, and is all there is on the stack and the battlefield
    Given Alice has "Birgi, God of Storytelling // Harnfel, Horn of Bounty" in hand
    And Alice controls 5 "Mountain"
    When Alice casts "Harnfel, Horn of Bounty"
    Then "Harnfel, Horn of Bounty" is not a creature
    When the stack resolves
    Then "Harnfel, Horn of Bounty" is an artifact
    And "Harnfel, Horn of Bounty" is not a creature
    And Alice controls 5 tapped "Mountain"

  @cr:712.8d
  Scenario: With its front up, a permanent has nothing of its back
    Given Alice has "Birgi, God of Storytelling // Harnfel, Horn of Bounty", "Forest" in hand
    And Alice controls 3 "Mountain"
    And Bob controls 2 "Mountain"
    And Bob has "Shatter" in hand
    When Alice casts "Birgi, God of Storytelling"
    And the stack resolves
    Then "Birgi, God of Storytelling" is 3/3
    And "Birgi, God of Storytelling" is not an artifact
    And Bob cannot cast "Shatter" targeting "Birgi, God of Storytelling" because of target

  @cr:712.11c
  Scenario: A ban is checked against the face being cast
    Given Alice has "Birgi, God of Storytelling // Harnfel, Horn of Bounty" in hand
    And Bob controls "Gaddock Teeg"
    And Alice controls 8 "Mountain"
    Then Alice cannot cast "Harnfel, Horn of Bounty" because of restriction
    And Alice can cast "Birgi, God of Storytelling"

  @cr:712.12
  Scenario: A land on the back is played with that face up
    Given Alice has "Branchloft Pathway // Boulderloft Pathway" in hand
    When Alice plays "Boulderloft Pathway"
    Then Alice has played 1 land this turn
    And Alice can tap "Boulderloft Pathway" for {W}

  @cr:712.14
  Scenario: A double-faced card that is put onto the battlefield shows its front
    Given Alice has "Birgi, God of Storytelling // Harnfel, Horn of Bounty" in hand
    And Alice controls 5 "Mountain", 2 "Plains"
    And Alice has "Flicker" in hand
    When Alice casts "Harnfel, Horn of Bounty"
    And the stack resolves
    And Alice casts "Flicker" targeting "Harnfel, Horn of Bounty"
    And the stack resolves
    Then "Birgi, God of Storytelling" is 3/3

  @cr:712.14b
  Scenario: A card whose front is no permanent cannot be put onto the battlefield
    Given Alice controls 2 "Plains"
    And Alice has "Bala Ged Recovery // Bala Ged Sanctuary" as "card" in hand
    And Alice has "Flicker" in hand
    When Alice plays "Bala Ged Sanctuary"
    And Alice casts "Flicker" targeting "Bala Ged Sanctuary"
    And the stack resolves
    Then Alice has 1 card in exile

  @cr:712.19
  Scenario: Naming one face does not name the other
    Given Alice has "Birgi, God of Storytelling // Harnfel, Horn of Bounty" in hand
    And Alice controls 8 "Mountain", "Plains", "Swamp"
    And Alice has "Conjurer's Ban" in hand
    When Alice casts "Conjurer's Ban"
    And the stack resolves
    And Alice answers "name" with "Harnfel, Horn of Bounty"
    Then Alice cannot cast "Harnfel, Horn of Bounty" because of restriction
    And Alice can cast "Birgi, God of Storytelling"

  @cr:709.4a
  Scenario: Naming one half of a split card stops only that half on the stack
    Given Alice has "Fire // Ice" in hand
    And Alice controls 2 "Mountain", 2 "Island", "Plains", "Swamp"
    And Alice has "Conjurer's Ban" in hand
    When Alice casts "Conjurer's Ban" paying with "Plains", "Swamp"
    And the stack resolves
    And Alice answers "name" with "Fire"
    Then Alice cannot cast "Fire" targeting Bob because of restriction
    And Alice can cast "Ice"

  @cr:708.7
  Scenario: A face-down spell is not turned up by an effect on permanents
    Given the card:
      """
      CARD Test Disguise
      COST 0
      TYPE Sorcery
      SPELL
        cast you, creature & in(hand, of: you), free, face-down
      END
      """
    And the card:
      """
      CARD Test Unmask Spell
      COST 0
      TYPE Instant
      SPELL
        target $s, spell
        turn-face-up $s
      END
      """
    And Alice has "Craw Wurm" in hand
    And Alice has "Test Disguise" in hand
    And Bob has "Test Unmask Spell" in hand
    When Alice casts "Test Disguise"
    And the top of the stack resolves
    And Bob casts "Test Unmask Spell" targeting "Craw Wurm"
    And the stack resolves
    Then "Craw Wurm" is 2/2
