Feature: Keyword actions with libraries and hands

  @cr:701.25 @cr:701.25a @cr:701.25d
  Scenario: Surveil puts some cards into the graveyard and the rest back, and then triggers
    Given Alice has "Otherworldly Gaze" in hand
    And Alice controls "Whispering Snitch", "Chance-Met Elves", "Snow-Covered Island"
    And Alice has "Terror", "Forest", "Island" on top of her library
    And Alice will answer "surveil" with "Terror"
    And Alice will answer "order-cards" with "Island", "Forest"
    When Alice casts "Otherworldly Gaze"
    And the stack resolves
    Then Alice has "Terror" in graveyard
    And Alice has "Island", "Forest" on top of her library
    And Alice has 21 life
    And "Chance-Met Elves" triggered 0 times
    And the game's invariants hold

  @cr:701.25c @cr:701.22b
  Scenario: Surveil 0 and scry 0 are no events
    Given the card:
      """
      CARD Scry Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED performs(you, scry)
        gain-life you, that-much
      END
      """
    And the card:
      """
      CARD Surveil Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED performs(you, surveil)
        gain-life you, 1
      END
      """
    And the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        surveil you, 0
        scry you, 0
      END
      """
    And Alice has "Rite" in hand
    And Alice controls "Surveil Watcher", "Scry Watcher"
    When Alice casts "Rite"
    And the stack resolves
    Then Alice has 20 life

  @cr:701.25d @cr:701.22d
  Scenario: A player surveils and scries even with too few cards
    Given the card:
      """
      CARD Scry Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED performs(you, scry)
        gain-life you, that-much
      END
      """
    And the card:
      """
      CARD Surveil Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED performs(you, surveil)
        gain-life you, 1
      END
      """
    And the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        scry you, 3
        mill you, 1
        surveil you, 2
      END
      """
    And Alice has "Rite" in hand
    And Alice controls "Surveil Watcher", "Scry Watcher"
    And Alice's library is "Terror"
    And Alice will answer "scry" with nothing
    And Alice will answer "order-triggers" with any order
    When Alice casts "Rite"
    And the stack resolves
    Then Alice has 22 life

  @cr:701.29 @cr:701.29a
  Scenario: Fateseal sorts an opponent's library, and is no scry
    Given the card:
      """
      CARD Scry Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED performs(you, scry)
        gain-life you, that-much
      END
      """
    And the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        fateseal you, 2
      END
      """
    And the players are Alice, Bob and Carol
    And Alice has "Rite" in hand
    And Alice controls "Scry Watcher"
    And Carol has "Terror", "Forest" on top of her library
    And Alice will answer "choose" with Carol
    And Alice will answer "scry" with "Terror"
    When Alice casts "Rite"
    And the stack resolves
    Then Carol has "Forest" on top of her library
    And Alice looked at "Terror"
    And Carol did not look at "Terror"
    And Alice has 20 life

  @cr:701.30 @cr:701.30a @cr:701.30b @cr:701.30c @cr:701.30d
  Scenario: The higher mana value wins a clash, wherever the card then goes
    Given the card:
      """
      CARD Clash Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED performs(you, clash)
        gain-life you, 1 + that-much
      END
      """
    And the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        clash you
          draw you, 1
        else
          lose-life you, 5
      END
      """
    And Alice has "Rite" in hand
    And Alice controls "Clash Watcher"
    And Alice has "Hill Giant", "Forest" on top of her library
    And Bob has "Terror" on top of his library
    And Alice will answer "may" with yes
    And Bob will answer "may" with no
    When Alice casts "Rite"
    And the stack resolves
    Then "Terror" was revealed
    And Bob has "Terror" on top of his library
    And Alice has "Forest" in hand
    And Alice has 22 life

  @cr:701.30d
  Scenario: Nobody wins a tied clash
    Given the card:
      """
      CARD Clash Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED performs(you, clash)
        gain-life you, 1 + that-much
      END
      """
    And the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        clash you
          draw you, 1
        else
          lose-life you, 5
      END
      """
    And Alice has "Rite" in hand
    And Bob controls "Clash Watcher"
    And Alice has "Grizzly Bears" on top of her library
    And Bob has "Terror" on top of his library
    And Alice will answer "may" with no
    And Bob will answer "may" with no
    When Alice casts "Rite"
    And the stack resolves
    Then Alice has 15 life
    And Bob has 21 life

  @cr:701.44 @cr:701.44a @cr:701.44b
  Scenario: An explorer that finds a land gets no counter
    Given Alice has "Enter the Unknown" in hand
    And Alice controls "Grizzly Bears", "Wildgrowth Walker", "Snow-Covered Forest"
    And Alice has "Forest" on top of her library
    When Alice casts "Enter the Unknown" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has "Forest" in hand
    And "Forest" was revealed
    And "Grizzly Bears" has no counters
    And Alice has 23 life

  @cr:701.44a @cr:701.44d
  Scenario: Several explore one at a time, each from its controller's library
    Given the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        explore creature
      END
      """
    And Alice has "Rite" in hand
    And Alice controls "Grizzly Bears", "Hill Giant"
    And Bob controls "Craw Wurm"
    And Alice has "Terror", "Forest" on top of her library
    And Bob has "Fog" on top of his library
    And Alice will answer "choose" with "Hill Giant"
    And Alice will answer "may" with yes
    And Bob will answer "may" with no
    When Alice casts "Rite"
    And the stack resolves
    Then "Hill Giant" is 4/4
    And "Grizzly Bears" is 2/2
    And "Craw Wurm" is 7/5
    And Alice has "Terror" in graveyard
    And Alice has "Forest" in hand
    And Bob has "Fog" on top of his library
    And the game's invariants hold

  @cr:701.44b
  Scenario: With an empty library an explorer gets the counter
    Given Alice has "Enter the Unknown" in hand
    And Alice controls "Grizzly Bears", "Wildgrowth Walker", "Forest"
    And Alice's library is empty
    When Alice casts "Enter the Unknown" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 3/3
    And Alice has 23 life

  @cr:701.44c
  Scenario: A creature that has left still explores
    Given the card:
      """
      CARD Explore Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED performs(you, explore, what: creature)
        gain-life you, 1
      END
      """
    And the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        remember $gone, creature
        destroy $gone
        explore $gone
      END
      """
    And Alice has "Rite" in hand
    And Bob controls "Grizzly Bears", "Explore Watcher"
    And Bob has "Forest" on top of his library
    When Alice casts "Rite"
    And the stack resolves
    Then Bob has "Forest" in hand
    And Bob has 21 life

  @cr:701.44b @cr:614.5
  Scenario: An effect can replace exploring with exploring twice
    Given Alice has "Enter the Unknown" in hand
    And Alice controls "Grizzly Bears", "Topography Tracker", "Wildgrowth Walker", "Forest"
    And Alice has "Forest", "Island", "Swamp" on top of her library
    And Alice will answer "order-triggers" with any order
    When Alice casts "Enter the Unknown" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has 2 cards in hand
    And Alice has 26 life
    And the game's invariants hold

  @cr:701.50 @cr:701.50a @cr:701.50f
  Scenario: Conniving away a nonland card gives a counter
    Given the card:
      """
      CARD Connive Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED performs(you, connive)
        gain-life you, 1
      END
      """
    And the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        connive creature
      END
      """
    And Alice has "Rite" in hand
    And Alice controls "Grizzly Bears", "Connive Watcher"
    And Alice has "Terror" in hand
    And Alice has "Forest" on top of her library
    And Alice will answer "discard" with "Terror"
    When Alice casts "Rite"
    And the stack resolves
    Then "Grizzly Bears" is 3/3
    And Alice has "Forest" in hand
    And Alice has 21 life

  @cr:701.50d
  Scenario: Connive N counts the nonland cards
    Given the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        connive-n creature, 3
      END
      """
    And Alice has "Rite" in hand
    And Alice controls "Grizzly Bears"
    And Alice has "Forest", "Terror", "Fog" on top of her library
    When Alice casts "Rite"
    And the stack resolves
    Then "Grizzly Bears" is 4/4

  @cr:701.50e
  Scenario: Connive 0 is no event
    Given the card:
      """
      CARD Connive Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED performs(you, connive)
        gain-life you, 1
      END
      """
    And the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        connive-n creature, 0
      END
      """
    And Alice has "Rite" in hand
    And Alice controls "Grizzly Bears", "Connive Watcher"
    When Alice casts "Rite"
    And the stack resolves
    Then Alice has 20 life

  @cr:701.50b @cr:701.50c
  Scenario: Connivers go in the order that their controller picks, even once they have left
    Given the card:
      """
      CARD Connive Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED performs(you, connive)
        gain-life you, 1
      END
      """
    And the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        remember $all, creature
        destroy named("Hill Giant")
        connive $all
      END
      """
    And Alice has "Rite" in hand
    And Alice controls "Grizzly Bears", "Hill Giant", "Connive Watcher"
    And Alice has "Forest", "Terror" on top of her library
    And Alice will answer "choose" with "Grizzly Bears"
    And Alice will answer "order-triggers" with any order
    When Alice casts "Rite"
    And the stack resolves
    Then "Grizzly Bears" is 2/2
    And Alice has "Forest", "Terror" in graveyard
    And Alice has 22 life

  @cr:701.48 @cr:701.48a
  Scenario: Learning by discarding draws a card, and fetches no Lesson
    Given Alice controls 2 "Swamp"
    And Alice has "Cram Session" in hand
    And Alice has "Terror" in hand
    And Alice has "Environmental Sciences" in sideboard
    And Alice will answer "may" with yes
    When Alice casts "Cram Session"
    And the stack resolves
    Then Alice has "Terror" in graveyard
    And Alice has "Filler" in hand
    And Alice has "Environmental Sciences" in sideboard

  @cr:701.48a
  Scenario: Learning without discarding may fetch a Lesson
    Given Alice controls 2 "Swamp"
    And Alice has "Cram Session" in hand
    And Alice has "Terror" in hand
    And Alice has "Environmental Sciences", "Fog" in sideboard
    And Alice will answer "may" with no
    And Alice will answer "may" with yes
    When Alice casts "Cram Session"
    And the stack resolves
    Then Alice has "Environmental Sciences", "Terror" in hand
    And "Environmental Sciences" was revealed

  @cr:701.70 @cr:701.70a
  Scenario: Recruit makes a Soldier only for a nonland card
    Given the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        recruit you
        recruit you
      END
      """
    And Alice has "Rite" in hand
    And Alice has "Forest", "Terror" on top of her library
    When Alice casts "Rite"
    And the stack resolves
    Then Alice controls 1 white Human Soldier creature
    And Alice has "Forest", "Terror" in graveyard

  @cr:701.23 @cr:701.23a
  Scenario: Searching a library triggers, even if nothing is found
    Given Alice controls 2 "Forest"
    And Alice has "Sylvan Scrying" in hand
    And Bob controls "Archivist of Oghma"
    When Alice casts "Sylvan Scrying"
    And the stack resolves
    Then Bob has 21 life

  @cr:701.23a @cr:614.17
  Scenario: A player who can't search finds nothing, and still shuffles
    Given Alice controls 2 "Snow-Covered Forest"
    And Alice has "Sylvan Scrying" in hand
    And Bob controls "Archivist of Oghma", "Mindlock Orb"
    And Alice has "Forest" in library
    When Alice casts "Sylvan Scrying"
    And the stack resolves
    Then Alice has 0 cards in hand
    And Alice did not look at "Forest"
    And Alice's library was shuffled
    And Bob has 20 life
