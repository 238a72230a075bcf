Feature: Designations

  @cr:725.1 @cr:725.2
  Scenario: The monarch draws at the beginning of their own end step only
    Given Alice controls 4 "Plains"
    And Alice has "Palace Sentinels" in hand
    Then Alice is not the monarch
    When Alice casts "Palace Sentinels"
    And the stack resolves
    Then Alice is the monarch
    When the game advances to Alice's end step
    Then the stack has 1 object
    When the game advances to Bob's end step
    Then the stack is empty
    And Alice has 1 card in hand
    And the game's invariants hold

  @cr:725.2 @cr:725.3
  Scenario: Combat damage takes the crown
    Given Bob is the monarch
    And Alice controls "Grizzly Bears"
    When Alice attacks with "Grizzly Bears"
    And combat ends
    Then Alice is the monarch
    And Bob is not the monarch

  @cr:725.2
  Scenario: Other damage doesn't take the crown
    Given Bob is the monarch
    And Alice controls "Prodigal Sorcerer"
    When Alice activates "Prodigal Sorcerer" targeting Bob
    And the stack resolves
    Then Bob is the monarch

  @cr:725.4
  Scenario: The active player succeeds a monarch who leaves
    Given the players are Alice, Bob and Carol
    And Carol is the monarch
    When Carol concedes
    Then Carol loses
    And Alice is the monarch
    And the game's invariants hold

  @cr:725.4
  Scenario: The next player who can succeeds an active monarch
    Given the card:
      """
      CARD Usurper's Bane
      COST 0
      TYPE Enchantment
      STATIC
        cant becomes-designated(you, monarch)
      END
      """
    And the players are Alice, Bob, Carol and Dave
    And Alice is the monarch
    And Bob controls "Usurper's Bane"
    When Alice concedes
    Then Alice loses
    And Carol is the monarch
    And Bob is not the monarch

  @cr:701.60 @cr:701.60a @cr:701.60c @cr:701.60d
  Scenario: A suspected creature has menace and can't block, and is suspected only once
    Given the card:
      """
      CARD Accuser
      COST 0
      TYPE Artifact
      ACTIVATED {0}
        target $c, creature
        designate $c, suspected
      ACTIVATED {0}
        undesignate creature, suspected
      TRIGGERED becomes-designated(creature, suspected)
        gain-life you, 1
      END
      """
    And Alice controls "Accuser", "Hill Giant"
    And Bob controls "Grizzly Bears"
    When Alice activates ability 1 of "Accuser" targeting "Grizzly Bears"
    And the stack resolves
    And Alice activates ability 1 of "Accuser" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has 21 life
    And "Grizzly Bears" is suspected
    And "Grizzly Bears" has menace
    When Alice attacks with "Hill Giant"
    Then Bob cannot block "Hill Giant" with "Grizzly Bears"

  @cr:701.60a
  Scenario: A creature that is no longer suspected has no menace
    Given the card:
      """
      CARD Accuser
      COST 0
      TYPE Artifact
      ACTIVATED {0}
        target $c, creature
        designate $c, suspected
      ACTIVATED {0}
        undesignate creature, suspected
      TRIGGERED becomes-designated(creature, suspected)
        gain-life you, 1
      END
      """
    And Alice controls "Accuser", "Hill Giant"
    And "Hill Giant" is suspected
    Then "Hill Giant" has menace
    When Alice activates ability 2 of "Accuser"
    And the stack resolves
    Then "Hill Giant" is not suspected
    And "Hill Giant" has no abilities

  @cr:701.60b
  Scenario: Being suspected is no ability, and is not copied
    Given the card:
      """
      CARD Dull
      COST 0
      TYPE Instant
      SPELL
        lasting this-turn
          affect creature, lose-all-abilities
      END
      """
    And Alice controls "Hill Giant" as "giant", 4 "Island"
    And "Hill Giant" is suspected
    And Alice has "Dull", "Clone" as "clone" in hand
    And Alice will answer "may" with yes
    When Alice casts "Clone"
    And the stack resolves
    Then "clone" is 3/3
    And "clone" is not suspected
    And "clone" does not have menace
    When Alice casts "Dull"
    And the stack resolves
    Then "giant" is suspected
    And "giant" does not have menace

  @cr:701.15 @cr:701.15a @cr:701.15b
  Scenario: A goaded creature attacks another player if able, until the goader's next turn
    Given the players are Alice, Bob and Carol
    And Alice controls "Hill Giant"
    And "Hill Giant" is goaded
    Then "Hill Giant" is goaded by Bob
    And Alice cannot decline to attack
    And Alice cannot attack Bob with "Hill Giant"
    When Alice attacks Carol with "Hill Giant"
    And the turn ends
    Then "Hill Giant" is not goaded

  @cr:701.15c
  Scenario: A creature that every opponent has goaded must still attack, and may attack either
    Given the players are Alice, Bob and Carol
    And Alice controls "Hill Giant"
    And "Hill Giant" is goaded by Bob
    And "Hill Giant" is goaded by Carol
    Then Alice cannot decline to attack
    And Alice can attack Bob with "Hill Giant"
    And Alice can attack Carol with "Hill Giant"

  @cr:701.15b @cr:725.1 @cr:702.179b
  Scenario: A setup gives and checks designations
    Given the position:
      """
      players:
        Alice:
          designations: {monarch: true, speed: 2}
          battlefield: [{card: Hill Giant, designations: {monstrous: true, goaded: Bob}}]
      """
    Then "Hill Giant" is monstrous
    And Alice's speed is 2
    And Bob's speed is 0
    And the position is:
      """
      players:
        Alice:
          designations: {monarch: true, initiative: false, speed: 2}
          battlefield: [{card: Hill Giant, designations: {renowned: false, goaded: [Bob]}}]
      """

  @cr:502.3 @cr:503.1a
  Scenario: A game from the start of a turn untaps, and waits in the upkeep with its triggers
    Given it is the start of Bob's turn
    And Alice controls tapped "Forest", "Copper Tablet"
    And Bob controls tapped "Island"
    Then it is Bob's upkeep
    And it is turn 3
    And "Island" is untapped
    And "Forest" is tapped
    And the stack has 1 object
    And the game's invariants hold

  @cr:728.1 @cr:122.1i
  Scenario: Radiation mills, and costs life and a counter for each nonland card
    Given it is Alice's upkeep
    And Alice has 3 rad counters
    And Bob has 1 rad counter
    And Alice has "Swamp", "Terror", "Island", "Fog" on top of her library
    When the game advances to Alice's precombat main phase
    And the stack resolves
    Then Alice has 3 cards in graveyard
    And Alice has 1 rad counter
    And Alice has 18 life
    And Bob has 0 cards in graveyard
    And the game's invariants hold
