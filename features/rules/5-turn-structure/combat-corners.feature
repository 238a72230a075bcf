Feature: Corners of added steps and of combat

  @cr:500.10
  Scenario: A step that is added after a phase comes without the rest of its phase
    Given the card:
      """
      CARD Test Dawn
      COST 0
      TYPE Sorcery
      SPELL
        extra-steps upkeep
      END
      """
    And Alice has "Test Dawn" in hand
    And Alice controls "Bitterblossom", tapped "Forest"
    When Alice casts "Test Dawn"
    And the stack resolves
    And the game advances to Alice's beginning of combat
    Then Alice has 19 life
    And Alice has 0 cards in hand
    And "Forest" is tapped
    And it is turn 3

  @cr:505.1b
  Scenario: With three main phases, only the second is the second
    Given the card:
      """
      CARD Test Clock
      COST 0
      TYPE Enchantment
      ORACLE At the beginning of your second main phase, you gain 2 life.
      END
      """
    And Alice controls "Test Clock"
    And Alice controls 4 "Mountain"
    And Alice has "Relentless Assault" in hand
    When Alice casts "Relentless Assault"
    And the stack resolves
    And the game advances to Alice's end step
    Then Alice has 22 life

  @cr:506.2a @cr:508.5a
  Scenario: Each attacker has its own defending player
    Given the players are Alice, Bob, Carol and Dave
    And Alice controls "Campaign of Vengeance", "Hill Giant", "Gray Ogre", "Grizzly Bears"
    And Alice will answer "order-triggers" with any order
    When Alice attacks Bob with "Hill Giant", "Gray Ogre"
    And Alice attacks Dave with "Grizzly Bears"
    And the stack resolves
    Then Bob has 18 life
    And Carol has 20 life
    And Dave has 19 life
    And it is Alice's declare attackers step

  @cr:506.3a
  Scenario: An artifact that is put down attacking is not attacking
    Given the card:
      """
      CARD Test Rush
      COST 0
      TYPE Instant
      SPELL
        move artifact & in(hand, of: you), battlefield, attacking
      END
      """
    And Alice controls "Grizzly Bears"
    And Alice has "Sol Ring", "Test Rush" in hand
    When Alice attacks with "Grizzly Bears"
    And Alice casts "Test Rush"
    And the stack resolves
    Then "Sol Ring" is not attacking
    And it is Alice's declare attackers step

  @cr:506.3d @cr:508.4c
  Scenario: A Wall that is put down attacking after blocks is unblocked, and owes no toll
    Given the card:
      """
      CARD Test Rush
      COST 0
      TYPE Instant
      SPELL
        move creature & in(hand, of: you), battlefield, attacking
      END
      """
    And Alice controls "Grizzly Bears", 2 "Forest"
    And Alice has "Wall of Swords", "Test Rush" in hand
    And Bob controls "Propaganda", "Giant Spider"
    When Alice attacks with "Grizzly Bears"
    And Bob declines to block
    And Alice casts "Test Rush"
    And the stack resolves
    And combat ends
    Then Bob has 15 life

  @cr:506.7 @cr:506.7c
  Scenario: Panic can be cast before the blocks of a second combat
    Given Alice controls "Grizzly Bears"
    And Bob controls "Wall of Wood"
    And Alice controls 5 "Mountain"
    And Alice has "Relentless Assault", "Panic" in hand
    Then Alice cannot cast "Panic" because of timing
    When Alice casts "Relentless Assault"
    And the stack resolves
    And Alice attacks with "Grizzly Bears"
    And Bob declines to block
    Then Alice cannot cast "Panic" because of timing
    When the game advances to Alice's beginning of combat
    Then Alice can cast "Panic"
    And it is turn 3

  @cr:508.3 @cr:508.3b @cr:508.3e
  Scenario: An attack on a player triggers once, and one on their planeswalker not at all
    Given the card:
      """
      CARD Test Alarm
      COST 0
      TYPE Enchantment
      TRIGGERED attacks(creature, defender: player), one-or-more, each-player
        gain-life you, 1
      END
      """
    And the players are Alice, Bob, Carol and Dave
    And Alice controls "Test Alarm", "Hanweir Garrison", "Grizzly Bears", "Hill Giant"
    And Carol controls "Jace Beleren"
    And Alice will answer "order-triggers" with any order
    And Alice will answer "choose" with Dave
    And Alice will answer "choose" with Dave
    When Alice attacks Bob with "Hanweir Garrison", "Grizzly Bears"
    And Alice attacks "Jace Beleren" with "Hill Giant"
    And the stack resolves
    Then Alice has 21 life
    And "Human" is attacking Dave
    And it is Alice's declare attackers step

  @cr:508.3f @cr:509.3
  Scenario: Going unblocked triggers when blockers are declared, and not before
    Given Alice controls "Abyssal Nightstalker"
    And Bob controls "Wall of Wood"
    When Alice attacks with "Abyssal Nightstalker"
    Then the stack is empty
    When Bob declines to block
    Then the stack has 1 object
    And it is Alice's declare blockers step

  @cr:508.6
  Scenario: A creature on a planeswalker is not attacking its controller
    Given the card:
      """
      CARD Test Trap
      COST 0
      TYPE Instant
      SPELL
        target $x, attacking(defender: you)
        destroy $x
      END
      """
    And Alice controls "Grizzly Bears", "Hill Giant"
    And Bob controls "Jace Beleren"
    And Bob has "Test Trap" in hand
    When Alice attacks Bob with "Grizzly Bears"
    And Alice attacks "Jace Beleren" with "Hill Giant"
    Then Bob can cast "Test Trap" targeting "Grizzly Bears"
    And Bob cannot cast "Test Trap" targeting "Hill Giant" because of target

  @cr:509.3e
  Scenario: An ability for two or more blockers triggers for two, and not for one
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/9
      TRIGGERED becomes-blocked(this), when: count(blocking(attacker: this)) >= 2
        gain-life you, 1
      END
      """
    And Alice controls "Test Unit" as "first", "Test Unit" as "second"
    And Bob controls "Wall of Wood", "Hill Giant", "Gray Ogre"
    When Alice attacks with "first", "second"
    And Bob blocks "first" with "Wall of Wood"
    And Bob blocks "second" with "Hill Giant", "Gray Ogre"
    Then "first" triggered 0 times
    And "second" triggered 1 time
    And the stack has 1 object
    And it is Alice's declare blockers step

  @cr:513.1a
  Scenario: The end-of-turn trigger of an old card comes as the end step begins
    Given Alice controls 3 "Mountain"
    And Alice has "Ball Lightning" in hand
    When Alice casts "Ball Lightning"
    And the stack resolves
    And the game advances to Alice's end step
    Then Alice controls "Ball Lightning"
    And the stack has 1 object
