Feature: Keyword actions with counters and permanents

  @cr:701.34 @cr:701.34a
  Scenario: Proliferate adds one of each kind to those chosen
    Given Alice has "Contentious Plan" in hand
    And Alice controls "Grizzly Bears", "Hill Giant", "Craw Wurm", "Scheming Aspirant", 2 "Island"
    And "Grizzly Bears" has 2 +1/+1 counters
    And "Grizzly Bears" has 1 charge counter
    And "Hill Giant" has 1 -1/-1 counter
    And Bob has 1 poison counter
    And Bob has 1 energy
    When Alice casts "Contentious Plan"
    And the stack resolves
    Then Alice is asked "choose" with options "Grizzly Bears", "Hill Giant", Bob
    When Alice answers "choose" with "Grizzly Bears", Bob
    Then "Grizzly Bears" is 5/5
    And "Grizzly Bears" has 2 charge counters
    And "Hill Giant" is 2/2
    And Bob has 2 poison counters
    And Bob has 2 energy
    And Alice has 22 life

  @cr:701.34a @cr:614.5
  Scenario: Proliferating twice in the place of once chooses anew
    Given the card:
      """
      CARD Echoing Growth
      COST 0
      TYPE Enchantment
      STATIC
        instead performs(you, proliferate)
          proliferate you
          proliferate you
      END
      """
    And Alice has "Contentious Plan" in hand
    And Alice controls "Echoing Growth", 2 "Island"
    And Bob has 1 poison counter
    And Alice will answer "choose" with Bob
    And Alice will answer "choose" with Bob
    When Alice casts "Contentious Plan"
    And the stack resolves
    Then Bob has 3 poison counters

  @cr:122.6
  Scenario: Whoever is told to put counters is the one who puts them
    Given the card:
      """
      CARD Giver Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED gets-counters(creature | player, by: you)
        gain-life you, that-much
      END
      """
    And the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        bolster opponent, 2
        put-counters 3, +1/+1, creature
      END
      """
    And Alice has "Rite" in hand
    And Alice controls "Giver Watcher"
    And Bob controls "Giver Watcher", "Grizzly Bears"
    When Alice casts "Rite"
    And the stack resolves
    Then Alice has 23 life
    And Bob has 22 life

  @cr:120.3b
  Scenario: The controller of a source with infect gives the counters
    Given the card:
      """
      CARD Giver Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED gets-counters(creature | player, by: you)
        gain-life you, that-much
      END
      """
    And Alice controls "Giver Watcher", "Contagious Nim"
    When Alice attacks with "Contagious Nim"
    And combat ends
    Then Alice has 22 life

  @cr:701.16 @cr:701.16a
  Scenario: Investigating triggers
    Given the card:
      """
      CARD Clue Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED performs(you, investigate)
        gain-life you, 1
      END
      """
    And the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        investigate you
        create-token you, 1, clue
      END
      """
    And Alice has "Rite" in hand
    And Alice controls "Clue Watcher"
    When Alice casts "Rite"
    And the stack resolves
    Then Alice controls 2 "Clue"
    And Alice has 21 life

  @cr:701.35 @cr:701.35a
  Scenario: A detained permanent can't attack, block or be activated until its detainer's next turn
    Given Alice has "Inaction Injunction" in hand
    And Alice controls "Hill Giant", 2 "Island"
    And Bob controls "Prodigal Sorcerer"
    When Alice casts "Inaction Injunction"
    And the stack resolves
    Then Bob cannot activate "Prodigal Sorcerer" because of restriction
    When Alice attacks with "Hill Giant"
    Then Bob cannot block "Hill Giant" with "Prodigal Sorcerer"
    When the game advances to Bob's precombat main phase
    Then Bob cannot attack with "Prodigal Sorcerer"
    When the turn ends
    Then Bob can activate "Prodigal Sorcerer"

  @cr:701.36 @cr:701.36a
  Scenario: Populate copies a creature token of your own
    Given the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        create-token you, 1, walker
        create-token you, 1, food
        create-token opponent, 1, walker
        populate you
      END
      """
    And Alice has "Rite" in hand
    And Alice controls "Hill Giant"
    When Alice casts "Rite"
    And the stack resolves
    Then Alice controls 2 "Walker"
    And Alice controls 3 tokens

  @cr:701.36b
  Scenario: Populate makes nothing without a creature token
    Given Alice has "Wake the Reflections" in hand
    And Alice controls "Hill Giant", "Plains"
    When Alice casts "Wake the Reflections"
    And the stack resolves
    Then Alice controls 1 creature
    And Alice controls no tokens

  @cr:701.37 @cr:701.37a @cr:701.37b @cr:701.37c
  Scenario: Monstrosity works once, and other abilities know its X
    Given the card:
      """
      CARD Sleeping Brute
      COST 0
      TYPE Creature
      PT 2/2
      ACTIVATED {X}
        monstrosity this, X
      ACTIVATED {0}
        adapt this, 2
      TRIGGERED becomes-designated(this, monstrous)
        gain-life you, X
      END
      """
    And Alice controls "Sleeping Brute", 5 "Forest"
    When Alice activates ability 1 of "Sleeping Brute" with X=2
    And Alice activates ability 1 of "Sleeping Brute" with X=3
    And the stack resolves
    Then "Sleeping Brute" is 5/5
    And "Sleeping Brute" is monstrous
    And Alice has 23 life

  @cr:701.37b
  Scenario: A permanent that leaves and returns is not monstrous
    Given Alice has "Cloudshift" in hand
    And Alice controls "Hill Giant", "Plains"
    And "Hill Giant" is monstrous
    When Alice casts "Cloudshift"
    And the stack resolves
    Then "Hill Giant" is not monstrous

  @cr:701.46 @cr:701.46a
  Scenario: Adapt works only without +1/+1 counters
    Given Alice controls "Skitter Eel", 6 "Island"
    And "Skitter Eel" has 1 charge counter
    When Alice activates "Skitter Eel"
    And Alice activates "Skitter Eel"
    And the stack resolves
    Then "Skitter Eel" is 5/5

  @cr:701.39 @cr:701.39a
  Scenario: Bolster chooses among your creatures with the least toughness
    Given Alice has "Cached Defenses" in hand
    And Alice controls "Grizzly Bears", "Gray Ogre", "Hill Giant", 3 "Forest"
    And Bob controls "Llanowar Elves"
    When Alice casts "Cached Defenses"
    And the stack resolves
    Then Alice is asked "choose" with options "Grizzly Bears", "Gray Ogre"
    When Alice answers "choose" with "Gray Ogre"
    Then "Gray Ogre" is 5/5

  @cr:701.41 @cr:701.41a
  Scenario: Support on a permanent targets other creatures
    Given Alice controls "Grizzly Bears", 4 "Forest"
    And Bob controls "Hill Giant"
    And Alice has "Saddleback Lagac" in hand
    When Alice casts "Saddleback Lagac"
    And the stack resolves
    Then Alice is asked "target" with options "Grizzly Bears", "Hill Giant"
    When Alice answers "target" with "Grizzly Bears", "Hill Giant"
    Then "Grizzly Bears" is 3/3
    And "Hill Giant" is 4/4

  @cr:701.47 @cr:701.47a @cr:701.47b
  Scenario: Amass makes an Army once, and then adds counters and a type
    Given the card:
      """
      CARD Amass Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED performs(you, amass)
        gain-life you, 1
      END
      """
    And the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        amass you, Zombie, 2
        amass you, Orc, 1
      END
      """
    And Alice has "Rite" in hand
    And Alice controls "Amass Watcher"
    And Alice will answer "order-triggers" with any order
    When Alice casts "Rite"
    And the stack resolves
    Then Alice controls 1 token
    And "Zombie Army" is 3/3
    And "Zombie Army" is a black Orc Zombie Army creature
    And Alice has 22 life

  @cr:701.47a
  Scenario: Of two Armies only one is amassed
    Given Alice has "Relentless Advance" in hand
    And Alice controls "Parallel Lives", 4 "Island"
    When Alice casts "Relentless Advance"
    And the stack resolves
    Then Alice controls 1 token
    And "Zombie Army" is 3/3

  @cr:701.53 @cr:701.53a @cr:701.53b @cr:111.10i
  Scenario: An Incubator enters with counters, and transforms
    Given Alice has "Eyes of Gitaxias" in hand
    And Alice controls 2 "Forest", 3 "Island"
    When Alice casts "Eyes of Gitaxias" paying with 3 "Island"
    And the stack resolves
    Then "Incubator" has 3 +1/+1 counters
    And "Incubator" is not a creature
    When Alice activates "Incubator"
    And the stack resolves
    Then "Phyrexian" is 3/3
    And "Phyrexian" is a colorless artifact creature
    And "Phyrexian" has no abilities
    And the game's invariants hold

  @cr:701.53a @cr:122.6a
  Scenario: Each of twice as many Incubators gets the counters, from its controller
    Given Alice has "Eyes of Gitaxias" in hand
    And Alice controls "Parallel Lives", 3 "Island"
    When Alice casts "Eyes of Gitaxias"
    And the stack resolves
    Then Alice controls 2 "Incubator"
    And "Incubator" has 3 +1/+1 counters

  @cr:701.63 @cr:701.63a
  Scenario: Enduring gives counters, or else a Spirit
    Given the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        endure creature, 2
        endure named("Grizzly Bears"), 3
      END
      """
    And Alice has "Rite" in hand
    And Alice controls "Grizzly Bears"
    And Alice will answer "may" with yes
    And Alice will answer "may" with no
    When Alice casts "Rite"
    And the stack resolves
    Then "Grizzly Bears" is 4/4
    And "Spirit" is 3/3
    And "Spirit" is white

  @cr:701.63a
  Scenario: A permanent that has left can only make the Spirit
    Given the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        remember $gone, creature
        destroy $gone
        endure $gone, 2
      END
      """
    And Alice has "Rite" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Rite"
    And the stack resolves
    Then Bob controls 1 "Spirit"

  @cr:701.63b
  Scenario: Endure 0 does nothing
    Given the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        endure creature, 0
      END
      """
    And Alice has "Rite" in hand
    And Alice controls "Grizzly Bears"
    When Alice casts "Rite"
    And the stack resolves
    Then Alice was never asked "may"
    And Alice controls no tokens

  @cr:701.64 @cr:701.64a @cr:701.64b
  Scenario: A harnessed permanent is marked
    Given the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        harness creature
      END
      """
    And Alice has "Rite" in hand
    And Alice controls "Grizzly Bears"
    When Alice casts "Rite"
    And the stack resolves
    Then "Grizzly Bears" is harnessed

  @cr:701.15a @cr:701.15d
  Scenario: Goading twice is goading once
    Given the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        goad creature
        goad creature
      END
      """
    And Alice has "Rite" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Rite"
    And the stack resolves
    And the game advances to Bob's precombat main phase
    Then "Grizzly Bears" is goaded by Alice
    And Bob cannot decline to attack

  @cr:701.60a
  Scenario: Suspecting a creature marks it
    Given Alice controls "Repeat Offender", 3 "Swamp"
    When Alice activates "Repeat Offender"
    And the stack resolves
    Then "Repeat Offender" is suspected

  @cr:701.65 @cr:701.65a @cr:701.65b
  Scenario: The owner of an airbent card may cast it for {2}
    Given the card:
      """
      CARD Bend Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED performs(you, airbend) | performs(you, earthbend)
        gain-life you, 1
      END
      """
    And the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        airbend creature
      END
      """
    And Alice has "Rite" in hand
    And Alice controls "Craw Wurm", "Bend Watcher", 2 "Island"
    And Bob controls "Hill Giant"
    When Alice casts "Rite"
    And the stack resolves
    Then Alice has 21 life
    And Alice cannot cast Bob's "Hill Giant"
    When Alice casts "Craw Wurm"
    And the stack resolves
    Then Alice controls "Craw Wurm", 2 tapped "Island"

  @cr:701.65b
  Scenario: Airbending nothing triggers nothing
    Given the card:
      """
      CARD Bend Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED performs(you, airbend) | performs(you, earthbend)
        gain-life you, 1
      END
      """
    And the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        airbend creature
      END
      """
    And Alice has "Rite" in hand
    And Alice controls "Bend Watcher"
    When Alice casts "Rite"
    And the stack resolves
    Then Alice has 20 life

  @cr:701.66 @cr:701.66a @cr:701.66b
  Scenario: An earthbent land is a hasty creature, and returns tapped when it dies
    Given the card:
      """
      CARD Bend Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED performs(you, airbend) | performs(you, earthbend)
        gain-life you, 1
      END
      """
    And the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        earthbend 2
      END
      """
    And Alice has "Rite" in hand
    And Alice controls "Mountain", "Forest", "Bend Watcher"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Rite" targeting "Forest"
    And the stack resolves
    Then "Forest" is 2/2
    And "Forest" has haste
    And Alice has 21 life
    When Alice casts "Lightning Bolt" targeting "Forest"
    And the stack resolves
    Then "Forest" is tapped
    And "Forest" is not a creature

  @cr:701.66a
  Scenario: An earthbent land returns from exile, and not from a hand
    Given the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        earthbend 1
        earthbend 1
        move named("Forest"), exile
        move named("Island"), hand
      END
      """
    And Alice has "Rite" in hand
    And Alice controls "Forest", "Island"
    When Alice casts "Rite" targeting "Forest" then "Island"
    And the stack resolves
    Then Alice controls tapped "Forest"
    And Alice has "Island" in hand

  @cr:701.56 @cr:701.56a
  Scenario: Time travel adds or removes a time counter on each chosen permanent or suspended card of yours
    Given Alice has "Wibbly-wobbly, Timey-wimey" in hand
    And Alice controls "Hill Giant", "Grizzly Bears", "Plains", 2 "Island"
    And Bob controls "Craw Wurm"
    And "Hill Giant" has 1 time counter
    And "Craw Wurm" has 1 time counter
    And Alice has "Shade of Trokair" in hand
    When Alice uses suspend of "Shade of Trokair"
    And Alice casts "Wibbly-wobbly, Timey-wimey"
    And the stack resolves
    Then Alice is asked "choose" with options "Hill Giant", "Shade of Trokair"
    When Alice answers "choose" with "Hill Giant", "Shade of Trokair"
    And Alice answers "mode" with 1
    And Alice answers "mode" with 2
    Then "Hill Giant" has 2 time counters
    And "Shade of Trokair" in exile has 2 time counters

  @cr:701.68a
  Scenario: Blight puts -1/-1 counters on a creature of your own
    Given the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        blight you, 2
      END
      """
    And Alice has "Rite" in hand
    And Alice controls "Hill Giant"
    And Bob controls "Craw Wurm"
    When Alice casts "Rite"
    And the stack resolves
    Then "Hill Giant" is 1/1

  @cr:701.68b
  Scenario: A player without creatures can't choose to blight
    Given the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        may you
          blight you, 1
          draw you, 1
      END
      """
    And Alice has "Rite" in hand
    When Alice casts "Rite"
    And the stack resolves
    Then Alice has 0 cards in hand

  @cr:701.10d @cr:701.10e
  Scenario: Doubling life and counters gives as much again
    Given the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        gain-life you, life(you)
        put-counters counters(it, kind: +1/+1), +1/+1, creature
      END
      """
    And Alice has "Rite" in hand
    And Alice controls "Grizzly Bears"
    And "Grizzly Bears" has 2 +1/+1 counters
    When Alice casts "Rite"
    And the stack resolves
    Then Alice has 40 life
    And "Grizzly Bears" is 6/6
