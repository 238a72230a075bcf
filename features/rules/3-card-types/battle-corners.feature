Feature: Defense and protectors

  @cr:210.1 @cr:310.4 @cr:310.4c @cr:120.3h @cr:122.1g @cr:310.12
  Scenario: Damage takes a Siege's counters, and at none it is defeated
    Given Alice controls 3 "Plains", 2 "Mountain"
    And Alice has "Invasion of Dominaria", "Shock", "Lightning Bolt" in hand
    And Alice will answer "may" with yes
    When Alice casts "Invasion of Dominaria"
    And the stack resolves
    Then "Invasion of Dominaria" has 5 defense counters
    When Alice casts "Shock" targeting "Invasion of Dominaria"
    And the stack resolves
    Then "Invasion of Dominaria" has 3 defense counters
    And "Invasion of Dominaria" has no damage
    When Alice casts "Lightning Bolt" targeting "Invasion of Dominaria"
    And the top of the stack resolves
    Then Alice controls "Invasion of Dominaria"
    And the stack has 1 object
    When the stack resolves
    Then Alice controls "Serra Faithkeeper"

  @cr:704.5w
  Scenario: A battle that is no Siege goes at once, though its ability is waiting
    Given the card:
      """
      CARD Test Front
      COST 0
      TYPE Battle
      DEFENSE 2
      TRIGGERED dealt-damage(this)
        gain-life you, 1
      END
      """
    And Bob controls "Test Front"
    And Alice controls "Mountain"
    And Alice has "Shock" in hand
    When Alice casts "Shock" targeting "Test Front"
    And the top of the stack resolves
    Then Bob has "Test Front" in graveyard
    And the stack has 1 object

  @cr:310.9 @cr:310.9e
  Scenario: An effect on a battle's protector finds that opponent, and not its controller
    Given the card:
      """
      CARD Test Raid
      COST 0
      TYPE Battle — Siege
      DEFENSE 2
      ACTIVATED {0}
        lose-life protector-of(this), 1
      END
      """
    And the players are Alice, Bob and Carol
    And Alice controls "Test Raid"
    And "Test Raid" is protected by Carol
    When Alice activates "Test Raid"
    And the stack resolves
    Then Carol has 19 life
    And Bob has 20 life
    And Alice has 20 life

  @cr:310.9g
  Scenario: A battle keeps its protector through a turn as something else
    Given the card:
      """
      CARD Test Stone
      COST 0
      TYPE Instant
      SPELL
        lasting this-turn
          affect battle, set-types(artifact)
      END
      """
    And the players are Alice, Bob and Carol
    And Alice controls "Invasion of Dominaria"
    And "Invasion of Dominaria" is protected by Carol
    And Alice has "Test Stone" in hand
    When Alice casts "Test Stone"
    And the stack resolves
    Then "Invasion of Dominaria" is not a battle
    When the turn ends
    Then "Invasion of Dominaria" is protected by Carol
    And Alice was never asked "choose"

  @cr:310.10
  Scenario: A battle that is also Equipment can't be attached
    Given the card:
      """
      CARD Test Fort
      COST 0
      TYPE Artifact Battle — Equipment
      DEFENSE 3
      KEYWORD equip({0})
      STATIC
        affect attached, boost(1, 1)
      END
      """
    And Alice controls "Grizzly Bears", "Test Fort"
    When Alice equips "Test Fort" to "Grizzly Bears"
    And the stack resolves
    Then "Test Fort" is not attached
    And "Grizzly Bears" is 2/2

  @cr:704.5x
  Scenario: A Siege whose protector has left gets another
    Given the players are Alice, Bob, Carol and Dave
    And Alice controls "Invasion of Dominaria"
    And "Invasion of Dominaria" is protected by Bob
    When Bob concedes
    Then Alice is asked "choose" with options Carol, Dave
    When Alice answers "choose" with Dave
    Then "Invasion of Dominaria" is protected by Dave
    And Bob loses

  @cr:704.5y
  Scenario: A Siege that its protector takes is protected by its old controller
    Given Bob controls "Invasion of Dominaria"
    And Alice controls 5 "Mountain"
    And Alice has "Word of Seizing" in hand
    Then "Invasion of Dominaria" is protected by Alice
    When Alice casts "Word of Seizing" targeting "Invasion of Dominaria"
    And the stack resolves
    Then "Invasion of Dominaria" is protected by Bob

  @cr:506.3f
  Scenario: A creature that is a battle enters, but not attacking
    Given the card:
      """
      CARD Test Fort
      COST 0
      TYPE Battle Creature
      PT 3/3
      DEFENSE 3
      END
      CARD Test Rush
      COST 0
      TYPE Instant
      SPELL
        move creature & in(hand, of: you), battlefield, tapped, attacking
      END
      """
    And Alice controls "Grizzly Bears"
    And Alice has "Test Fort", "Test Rush" in hand
    When Alice attacks with "Grizzly Bears"
    And Alice casts "Test Rush"
    And the stack resolves
    And combat ends
    Then Alice controls "Test Fort"
    And Bob has 18 life

  @cr:506.3g
  Scenario: An effect can't make a battle block
    Given the card:
      """
      CARD Test Fort
      COST 0
      TYPE Battle Creature
      PT 3/3
      DEFENSE 3
      END
      CARD Test Rush
      COST 0
      TYPE Instant
      SPELL
        make-block battle, attacking
      END
      """
    And Alice controls "Grizzly Bears"
    And Bob controls "Test Fort"
    And Bob has "Test Rush" in hand
    When Alice attacks with "Grizzly Bears"
    And Bob declines to block
    And Bob casts "Test Rush"
    And the stack resolves
    And combat ends
    Then Bob has 18 life
    And Alice controls "Grizzly Bears"

  @cr:506.4e
  Scenario: An attacked planeswalker and battle that stops being a planeswalker is still attacked
    Given the card:
      """
      CARD Test Fort
      COST 0
      TYPE Battle Planeswalker — Siege
      LOYALTY 5
      DEFENSE 5
      END
      CARD Test Strip
      COST 0
      TYPE Instant
      SPELL
        lasting this-turn
          affect battle, remove-types(planeswalker)
      END
      """
    And Alice controls "Grizzly Bears", "Test Fort"
    And Alice has "Test Strip" in hand
    When Alice attacks "Test Fort" with "Grizzly Bears"
    And Alice casts "Test Strip"
    And the stack resolves
    And combat ends
    Then "Test Fort" has 3 defense counters
    And "Test Fort" has 5 loyalty
