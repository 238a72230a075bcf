Feature: Battles

  @cr:310.1 @cr:310.2 @cr:310.4b @cr:310.9a @cr:310.12a
  Scenario: A Siege enters with its defense, and an opponent to protect it
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Plains"
    And Alice has "Invasion of Dominaria" in hand
    When Alice casts "Invasion of Dominaria"
    And the stack resolves
    Then Alice is asked "choose" with options Bob, Carol
    When Alice answers "choose" with Carol
    Then "Invasion of Dominaria" is protected by Carol
    And "Invasion of Dominaria" has 5 defense counters
    And the game's invariants hold

  @cr:310.5 @cr:310.6 @cr:310.9b @cr:310.9c @cr:310.9d
  Scenario: Its controller attacks it, and its protector blocks
    Given the players are Alice, Bob and Carol
    And Alice controls "Invasion of Dominaria", "Hill Giant", "Grizzly Bears"
    And "Invasion of Dominaria" is protected by Carol
    And Bob controls "Scryb Sprites"
    And Carol controls "Craw Wurm"
    When Alice attacks "Invasion of Dominaria" with "Hill Giant", "Grizzly Bears"
    Then Bob cannot block "Hill Giant" with "Scryb Sprites"
    When Carol blocks "Grizzly Bears" with "Craw Wurm"
    And combat ends
    Then "Invasion of Dominaria" has 2 defense counter
    And Carol has 20 life
    And the game's invariants hold

  @cr:310.9b
  Scenario: Its protector can't attack it
    Given Bob controls "Invasion of Dominaria"
    And Alice controls "Hill Giant"
    Then Alice cannot attack "Invasion of Dominaria" with "Hill Giant"
    And the game's invariants hold

  @cr:310.7 @cr:310.12b @cr:704.5v
  Scenario: A defeated Siege waits for its ability, and is cast transformed
    Given Alice controls "Invasion of Dominaria", "Craw Wurm"
    When Alice attacks "Invasion of Dominaria" with "Craw Wurm"
    And combat ends
    And Alice answers "may" with yes
    Then "Serra Faithkeeper" is a transformed creature
    And the game's invariants hold

  @cr:310.8 @cr:310.9a
  Scenario: Another battle is protected by its controller, and just goes to the graveyard
    Given the card:
      """
      CARD Test Front
      TYPE Battle
      DEFENSE 3
      END
      """
    And Bob controls "Test Front"
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    Then "Test Front" is protected by Bob
    When Alice casts "Lightning Bolt" targeting "Test Front"
    And the stack resolves
    Then Bob has "Test Front" in graveyard
    And the game's invariants hold

  @cr:310.11 @cr:310.9f
  Scenario: A Siege that its protector takes gets another
    Given Bob controls "Invasion of Dominaria"
    And Alice controls 5 "Mountain"
    And Alice has "Word of Seizing" in hand
    When Alice casts "Word of Seizing" targeting "Invasion of Dominaria"
    And the stack resolves
    Then "Invasion of Dominaria" is protected by Bob
    And the game's invariants hold

  @cr:508.1a
  Scenario: A creature that is also a battle can't attack
    Given the card:
      """
      CARD Test Front
      TYPE Battle
      DEFENSE 3
      END
      """
    And the card:
      """
      CARD Test Mobilization
      TYPE Enchantment
      STATIC
        affect battle, [add-types(creature), base-pt(3, 3)]
      END
      """
    And Alice controls "Test Mobilization", "Test Front"
    Then "Test Front" is 3/3
    And Alice cannot attack with "Test Front" because of restriction
