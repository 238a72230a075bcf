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
    Given Alice controls 6 "Plains", "Forest", "Patron of the Wild"
    And "Patron of the Wild" is face down
    And Alice has "Humility" in hand
    Then Alice can turn "Patron of the Wild" face up
    When Alice casts "Humility" paying with 4 "Plains"
    And the stack resolves
    Then Alice cannot turn "Patron of the Wild" face up because of restriction

  @cr:702.37a @cr:702.37d
  Scenario: A land with morph can be cast face down, and a card without it can't
    Given Alice controls 3 "Forest", 2 "Plains"
    And Alice has "Zoetic Cavern", "Grizzly Bears" in hand
    Then Alice cannot cast "Grizzly Bears" using morph because of restriction
    And Alice can play "Zoetic Cavern"
    When Alice casts "Zoetic Cavern" using morph
    And the stack resolves
    And Alice turns "Zoetic Cavern" face up
    Then "Zoetic Cavern" is a land

  @cr:702.37b @cr:701.40c
  Scenario: Megamorph gives a counter only if its own cost turns the permanent up
    Given Alice controls "Island", 17 "Forest"
    And Alice has "Ethereal Ambush" in hand
    And Alice's library is "Segmented Krotiq" as "one", "Segmented Krotiq" as "two"
    When Alice casts "Ethereal Ambush"
    And the stack resolves
    And Alice turns "one" face up using megamorph
    And Alice turns "two" face up using manifest
    Then "one" is 7/6
    And "two" is 6/5

  @cr:702.168 @cr:702.168a @cr:702.168b @cr:702.168d
  Scenario: A disguised creature has ward until it is turned face up
    Given Alice controls 8 "Plains"
    And Alice has "Defenestrated Phantom" in hand
    And Bob controls "Forest"
    And Bob has "Hornet Sting" in hand
    When Alice casts "Defenestrated Phantom" using disguise
    And the stack resolves
    And Bob casts "Hornet Sting" targeting "Defenestrated Phantom"
    And the stack resolves
    Then "Defenestrated Phantom" has no damage
    And "Defenestrated Phantom" has ward
    When Alice turns "Defenestrated Phantom" face up
    Then "Defenestrated Phantom" does not have ward
    And "Defenestrated Phantom" is 4/3

  @cr:701.40 @cr:701.40a @cr:701.40b @cr:701.40g @cr:708.3
  Scenario: A manifested creature card turns up for its mana cost, and an instant never does
    Given Alice controls 4 "Island", "Forest", 2 "Forest", "Mountain"
    And Alice controls "Skirk Alarmist"
    And Alice has "Ethereal Ambush" in hand
    And Alice's library is "Grizzly Bears", "Lightning Bolt"
    When Alice casts "Ethereal Ambush"
    And the stack resolves
    Then Alice cannot turn "Lightning Bolt" face up because of restriction
    When Alice turns "Grizzly Bears" face up paying with 2 "Forest"
    Then "Grizzly Bears" is green
    When Alice activates "Skirk Alarmist" targeting "Lightning Bolt"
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
