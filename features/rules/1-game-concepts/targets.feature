Feature: Targets

  @cr:115.1 @cr:115.1a
  Scenario: A spell's target is fixed on casting and isn't swapped when it leaves
    Given Bob controls "Grizzly Bears", "Hill Giant"
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    And Bob controls "Island"
    And Bob has "Unsummon" in hand
    When Alice casts "Lightning Bolt" targeting "Grizzly Bears"
    And Bob casts "Unsummon" targeting "Grizzly Bears"
    And the stack resolves
    Then "Hill Giant" has no damage
    And Bob has 20 life
    And Alice has "Lightning Bolt" in graveyard

  @cr:115.1b @cr:303.4a
  Scenario: An Aura targets as a spell and not once it is attached
    Given Alice controls "Grizzly Bears", "Holy Strength"
    And "Holy Strength" is attached to "Grizzly Bears"
    And Alice controls "Island", 2 "Island"
    And Alice has "Mage's Guile", "Flight" in hand
    Then Alice cannot cast "Flight" targeting "Island" because of target
    When Alice casts "Mage's Guile" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice cannot cast "Flight" targeting "Grizzly Bears" because of target
    And "Holy Strength" is attached to "Grizzly Bears"

  @cr:115.1c
  Scenario: An activated ability needs its target as it is activated
    Given Alice controls "Royal Assassin"
    And Bob controls "Grizzly Bears", tapped "Hill Giant"
    Then Alice cannot activate "Royal Assassin" targeting "Grizzly Bears" because of target
    When Alice activates "Royal Assassin" targeting "Hill Giant"
    And the stack resolves
    Then Bob has "Hill Giant" in graveyard

  @cr:115.1d
  Scenario: A trigger's target is picked before anyone can respond
    Given Alice controls 4 "Swamp"
    And Alice has "Bloodhunter Bat" in hand
    When Alice casts "Bloodhunter Bat"
    And the top of the stack resolves
    Then Alice is asked "target" with options Alice, Bob
    When Alice answers "target" with Bob
    Then the stack is "Bloodhunter Bat"
    And Bob has 20 life
    When the stack resolves
    Then Bob has 18 life

  @cr:115.1e
  Scenario: Equip targets
    Given Alice controls "Torch Gauntlet", "Grizzly Bears", 2 "Plains", 2 "Island"
    And Alice has "Mage's Guile" in hand
    When Alice casts "Mage's Guile" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice cannot equip "Torch Gauntlet" to "Grizzly Bears" because of target

  @cr:115.4
  Scenario: Any target is a creature, a player or a planeswalker
    Given Alice controls "Prodigal Sorcerer", "Sol Ring", "Castle", "Forest"
    And Bob controls "Chandra, Torch of Defiance"
    When Alice activates "Prodigal Sorcerer"
    Then Alice is asked "target" with options "Prodigal Sorcerer", "Chandra, Torch of Defiance", Alice, Bob

  @cr:115.5
  Scenario: A spell can't target itself
    Given Alice controls 2 "Island"
    And Alice has "Counterspell" in hand
    Then Alice cannot cast "Counterspell" because of target

  @cr:115.6
  Scenario: A spell given no targets resolves, where one whose target left doesn't
    Given the card:
      """
      CARD Test Option
      COST 0
      TYPE Instant
      SPELL
        target $chosen, creature, up-to: 1
        tap $chosen
        gain-life you, 2
      END
      """
    And Bob controls "Grizzly Bears"
    And Alice has 2 "Test Option" in hand
    And Bob controls "Island"
    And Bob has "Unsummon" in hand
    When Alice casts "Test Option"
    And Alice answers "target" with nothing
    And the stack resolves
    Then Alice has 22 life
    When Alice casts "Test Option" targeting "Grizzly Bears"
    And Bob casts "Unsummon" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has 22 life

  @cr:115.7a
  Scenario: A target changes to a legal one and otherwise stays
    Given Bob controls "Spellskite", "Forest", 2 "Island"
    And Alice controls 4 "Mountain"
    And Alice has "Lightning Bolt", "Stone Rain" in hand
    When Alice casts "Lightning Bolt" targeting Bob
    And Bob activates "Spellskite" targeting "Lightning Bolt" paying with "Island"
    And the stack resolves
    Then "Spellskite" has 3 damage
    And Bob has 20 life
    When Alice casts "Stone Rain" targeting "Forest"
    And Bob activates "Spellskite" targeting "Stone Rain" paying with "Island"
    And the stack resolves
    Then Bob has "Forest" in graveyard
    And Bob controls "Spellskite"

  @cr:115.7d
  Scenario: An old target may be kept though it is illegal, but a new one must be legal
    Given Bob controls "Grizzly Bears", "Hill Giant", "Black Knight", 2 "Island"
    And Alice controls 3 "Swamp"
    And Alice has "Terror", "Deathlace" in hand
    And Bob has "Redirect" in hand
    When Alice casts "Terror" targeting "Grizzly Bears"
    And Alice casts "Deathlace" targeting "Grizzly Bears"
    And the top of the stack resolves
    And Bob casts "Redirect" targeting "Terror"
    And the stack resolves
    And Bob answers "may" with yes
    Then Bob is asked "target" with options "Grizzly Bears", "Hill Giant"
    When Bob answers "target" with "Grizzly Bears"
    Then Bob controls "Grizzly Bears", "Hill Giant"

  @cr:115.7e @cr:115.7f
  Scenario: Two targets can trade places, and the division stays with the places
    Given Bob controls "Craw Wurm", "Hill Giant", 2 "Island"
    And Alice controls 3 "Mountain"
    And Alice has "Arc Lightning" in hand
    And Bob has "Redirect" in hand
    When Alice casts "Arc Lightning" targeting "Craw Wurm", "Hill Giant"
    And Alice answers "divide" with 2 to "Craw Wurm", 1 to "Hill Giant"
    And Bob casts "Redirect" targeting "Arc Lightning"
    And the stack resolves
    And Bob answers "may" with yes
    And Bob answers "target" with "Hill Giant", "Craw Wurm"
    Then "Hill Giant" has 2 damage
    And "Craw Wurm" has 1 damage

  @cr:115.8
  Scenario: New targets don't bring a new mode
    Given Bob controls "Grizzly Bears", 2 "Island"
    And Alice controls "Plains"
    And Alice has "Healing Salve" in hand
    And Bob has "Redirect" in hand
    When Alice casts "Healing Salve" choosing mode 1 targeting Alice
    And Bob casts "Redirect" targeting "Healing Salve"
    And the stack resolves
    And Bob answers "may" with yes
    Then Bob is asked "target" with options Alice, Bob
    When Bob answers "target" with Bob
    Then Bob has 23 life
    And Bob was never asked "mode"

  @cr:115.3 @cr:115.9a
  Scenario: One creature chosen for two targets counts twice
    Given the card:
      """
      CARD Test Double Tap
      COST 0
      TYPE Instant
      SPELL
        target $first, creature
        target $second, creature
        tap $first
        tap $second
      END
      """
    And the card:
      """
      CARD Test Tally
      COST 0
      TYPE Instant
      SPELL
        target $spell, spell
        gain-life you, count(targets-of($spell))
      END
      """
    And Bob controls "Grizzly Bears"
    And Alice has "Test Double Tap" in hand
    And Bob has "Test Tally" in hand
    When Alice casts "Test Double Tap" targeting "Grizzly Bears" then "Grizzly Bears"
    And Bob casts "Test Tally" targeting "Test Double Tap"
    And the stack resolves
    Then Bob has 22 life

  @cr:115.9b
  Scenario: What a spell targets is judged as it is now
    Given Bob controls "Grizzly Bears", "Island"
    And Bob has "Turn Aside" in hand
    And Alice controls "Mountain", 5 "Mountain"
    And Alice has "Lightning Bolt", "Act of Aggression" in hand
    When Alice casts "Lightning Bolt" targeting "Grizzly Bears"
    Then Bob can cast "Turn Aside" targeting "Lightning Bolt"
    When Alice casts "Act of Aggression" targeting "Grizzly Bears"
    And the top of the stack resolves
    Then Bob cannot cast "Turn Aside" targeting "Lightning Bolt" because of target

  @cr:115.9b
  Scenario: A target that has left is no longer looked at
    Given Bob controls "Grizzly Bears"
    And Bob has "Intervene" in hand
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    And Bob controls "Island", "Island"
    And Bob has "Unsummon" in hand
    When Alice casts "Lightning Bolt" targeting "Grizzly Bears"
    And Bob casts "Unsummon" targeting "Grizzly Bears"
    And the top of the stack resolves
    Then Bob cannot cast "Intervene" targeting "Lightning Bolt" because of target

  @cr:115.10 @cr:115.10a
  Scenario: A spell without targets reaches a creature with shroud that arrived after it was cast
    Given Bob has "Grizzly Bears" in graveyard
    And Alice controls 4 "Plains"
    And Alice has "Wrath of God" in hand
    And Bob controls 5 "Plains", 2 "Island"
    And Bob has "Miraculous Recovery", "Mage's Guile" in hand
    When Alice casts "Wrath of God"
    And Bob casts "Miraculous Recovery" targeting "Grizzly Bears"
    And the top of the stack resolves
    And Bob casts "Mage's Guile" targeting "Grizzly Bears"
    And the top of the stack resolves
    Then Bob controls "Grizzly Bears"
    When the stack resolves
    Then Bob has "Grizzly Bears" in graveyard

  @cr:115.10b
  Scenario: The word you makes no target
    Given the card:
      """
      CARD Test Tally
      COST 0
      TYPE Instant
      SPELL
        target $spell, spell
        gain-life you, count(targets-of($spell))
      END
      """
    And Bob controls "Craw Wurm"
    And Alice controls 3 "Island"
    And Alice has "Psionic Blast" in hand
    And Bob has "Test Tally" in hand
    When Alice casts "Psionic Blast" targeting "Craw Wurm"
    And Bob casts "Test Tally" targeting "Psionic Blast"
    And the stack resolves
    Then Bob has 21 life
    And Alice has 18 life

  @cr:115.4 @cr:702.18a
  Scenario: A spell for any target can't be cast if every player has shroud and no creature is there
    Given Alice controls "Ivory Mask", "Mountain"
    And Bob controls "Ivory Mask"
    And Alice has "Lightning Bolt" in hand
    Then Alice cannot cast "Lightning Bolt" because of target

  @cr:115.4 @cr:702.18a
  Scenario: A player with shroud can still aim such a spell at another
    Given Alice controls "Ivory Mask", "Mountain"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt"
    And the stack resolves
    Then Bob has 17 life
    And Alice has 20 life
