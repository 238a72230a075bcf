Feature: Morph, disguise, manifest and cloak

  @cr:702.37 @cr:702.37a @cr:702.37c @cr:702.37e @cr:708.4 @cr:708.8 @cr:708.5
  Scenario: A morph is cast face down for {3}, and turns face up without the stack or entering
    Given the card:
      """
      CARD Test Lurker
      COST {5}{G}
      TYPE Creature
      PT 5/5
      KEYWORD morph({G})
      TRIGGERED turned-face-up(this)
        gain-life you, 2
      TRIGGERED enters(this)
        gain-life you, 100
      END
      """
    And Alice controls 3 "Mountain", "Forest"
    And Alice has "Test Lurker" in hand
    When Alice casts "Test Lurker" using morph paying with 3 "Mountain"
    Then Bob cannot see "Test Lurker"
    And "Test Lurker" has mana value 0
    When the stack resolves
    Then "Test Lurker" is 2/2
    And "Test Lurker" has no abilities
    And Alice can see "Test Lurker"
    And Bob cannot turn Alice's "Test Lurker" face up because of restriction
    When Alice turns "Test Lurker" face up
    Then "Test Lurker" is 5/5
    And the stack has 1 object
    When the stack resolves
    Then Alice has 22 life

  @cr:702.37e
  Scenario: A permanent that would have no morph cost face up stays face down
    Given the card:
      """
      CARD Test Lurker
      COST {5}{G}
      TYPE Creature
      PT 5/5
      KEYWORD morph({G})
      TRIGGERED turned-face-up(this)
        gain-life you, 2
      TRIGGERED enters(this)
        gain-life you, 100
      END
      CARD Test Meekness
      COST 0
      TYPE Enchantment
      STATIC
        affect creature, lose-all-abilities
      END
      """
    And Alice controls "Forest", "Test Lurker"
    And "Test Lurker" is face down
    And Alice has "Test Meekness" in hand
    Then Alice can turn "Test Lurker" face up
    When Alice casts "Test Meekness"
    And the stack resolves
    Then Alice cannot turn "Test Lurker" face up because of restriction

  @cr:702.37a @cr:702.37d
  Scenario: A land with morph can be cast face down, and a card without it can't
    Given the card:
      """
      CARD Test Cavern
      TYPE Land
      KEYWORD morph({0})
      END
      """
    And Alice controls 3 "Forest"
    And Alice has "Test Cavern", "Grizzly Bears" in hand
    Then Alice cannot cast "Grizzly Bears" using morph because of restriction
    And Alice can play "Test Cavern"
    When Alice casts "Test Cavern" using morph
    And the stack resolves
    And Alice turns "Test Cavern" face up
    Then "Test Cavern" is a land

  @cr:702.37b @cr:701.40c
  Scenario: Megamorph gives a counter only if its own cost turns the permanent up
    Given the card:
      """
      CARD Test Whelp
      COST {G}
      TYPE Creature
      PT 3/3
      KEYWORD megamorph({R})
      END
      CARD Test Summons
      COST 0
      TYPE Sorcery
      SPELL
        manifest you, top(2, you)
      END
      """
    And Alice controls "Forest", "Mountain"
    And Alice has "Test Summons" in hand
    And Alice's library is "Test Whelp" as "one", "Test Whelp" as "two"
    When Alice casts "Test Summons"
    And the stack resolves
    And Alice turns "one" face up using megamorph
    And Alice turns "two" face up using manifest
    Then "one" is 4/4
    And "two" is 3/3

  @cr:702.168 @cr:702.168a @cr:702.168b @cr:702.168d
  Scenario: A disguised creature has ward until it is turned face up
    Given the card:
      """
      CARD Test Spy
      COST {9}
      TYPE Creature
      PT 3/3
      KEYWORD disguise({0})
      END
      CARD Test Dart
      COST 0
      TYPE Instant
      SPELL
        target $victim, any-target
        damage this, 1, $victim
      END
      """
    And Alice controls 3 "Forest"
    And Alice has "Test Spy" in hand
    And Bob has "Test Dart" in hand
    When Alice casts "Test Spy" using disguise
    And the stack resolves
    And Bob casts "Test Dart" targeting "Test Spy"
    And the stack resolves
    Then "Test Spy" has no damage
    And "Test Spy" has ward
    When Alice turns "Test Spy" face up
    Then "Test Spy" does not have ward
    And "Test Spy" is 3/3

  @cr:701.40 @cr:701.40a @cr:701.40b @cr:701.40g @cr:708.3
  Scenario: A manifested creature card turns up for its mana cost, and an instant never does
    Given the card:
      """
      CARD Test Summons
      COST 0
      TYPE Sorcery
      SPELL
        manifest you, top(2, you)
      END
      CARD Test Unveiling
      COST 0
      TYPE Sorcery
      SPELL
        turn-face-up face-down
      END
      """
    And Alice controls 2 "Forest", "Mountain"
    And Alice has "Test Summons", "Test Unveiling" in hand
    And Alice's library is "Grizzly Bears", "Lightning Bolt"
    When Alice casts "Test Summons"
    And the stack resolves
    Then Alice cannot turn "Lightning Bolt" face up because of restriction
    When Alice turns "Grizzly Bears" face up paying with 2 "Forest"
    Then "Grizzly Bears" is green
    When Alice casts "Test Unveiling"
    And the stack resolves
    Then "Lightning Bolt" is face down
    And "Lightning Bolt" was revealed

  @cr:701.58 @cr:701.58a @cr:701.58b
  Scenario: A cloaked card has ward, and turns up for its mana cost
    Given the card:
      """
      CARD Test Veil
      COST 0
      TYPE Sorcery
      SPELL
        manifest you, top(1, you), warded
      END
      """
    And Alice controls 2 "Forest"
    And Alice has "Test Veil" in hand
    And Alice's library is "Grizzly Bears"
    When Alice casts "Test Veil"
    And the stack resolves
    Then "Grizzly Bears" has ward
    When Alice turns "Grizzly Bears" face up
    Then "Grizzly Bears" has no abilities

  @cr:701.62 @cr:701.62a @cr:701.62b
  Scenario: Manifest dread keeps one of two cards, and is seen even with none
    Given the card:
      """
      CARD Test Dread
      COST 0
      TYPE Sorcery
      SPELL
        manifest-dread you, as: $it
        put-counters 1, +1/+1, $it
        manifest-dread you
      END
      CARD Test Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED performs(you, manifest-dread)
        gain-life you, 1
      END
      """
    And Alice controls "Test Watcher"
    And Alice has "Test Dread" in hand
    And Alice's library is "Terror", "Forest"
    And Alice will answer "choose" with "Forest"
    And Alice will answer "order-triggers" with any order
    When Alice casts "Test Dread"
    And the stack resolves
    Then "Forest" is 3/3
    And Bob cannot see "Forest"
    And Alice has "Terror" in graveyard
    And Alice has 22 life

  @cr:708.2a @cr:708.8
  Scenario: A permanent is turned face down, and does something as it is turned face up
    Given the card:
      """
      CARD Test Hydra
      COST {G}
      TYPE Creature
      PT 1/1
      KEYWORD morph({0})
      ACTIVATED {0}
        turn-face-down this
      STATIC
        as-it-turns-face-up
          put-counters 5, +1/+1, this
      END
      """
    And Alice controls "Test Hydra"
    When Alice activates "Test Hydra"
    And the stack resolves
    Then "Test Hydra" is 2/2
    When Alice turns "Test Hydra" face up
    Then the stack is empty
    And "Test Hydra" is 6/6
