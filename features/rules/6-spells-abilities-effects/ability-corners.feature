Feature: Corners of casting, abilities and effects

  @cr:601.3c
  Scenario: A cost that brings flash lets a sorcery be cast in combat, and the usual cost doesn't
    Given the card:
      """
      CARD Test Boon
      COST G
      TYPE Sorcery
      STATIC from: stack
        alternative-cost this, cost: {2}{G}, instant-speed
      SPELL
        gain-life you, 1
      END
      """
    And it is Alice's beginning of combat
    And Alice has "Test Boon" in hand
    And Alice controls 3 "Forest"
    When Alice casts "Test Boon" using its alternative cost
    And the stack resolves
    Then Alice has 21 life
    And Alice controls 3 tapped "Forest"

  @cr:602.1
  Scenario: A cost is paid on activation, and the effect waits for resolution
    Given Alice controls "Mogg Fanatic"
    When Alice activates "Mogg Fanatic" targeting Bob
    Then Alice has "Mogg Fanatic" in graveyard
    And Bob has 20 life
    And the stack has 1 object
    When the stack resolves
    Then Bob has 19 life

  @cr:603.1
  Scenario: A trigger's effect waits on the stack after its event
    Given Alice controls "Soul Warden"
    And Alice has "Ornithopter" in hand
    When Alice casts "Ornithopter"
    And the top of the stack resolves
    Then Alice has 20 life
    And the stack has 1 object
    When the stack resolves
    Then Alice has 21 life

  @cr:603.7h
  Scenario: The delayed trigger of a third resolution is made once
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      ACTIVATED {0}
        if times(resolves(this-ability)) = 3
          delayed beginning-of(end, of: player)
            gain-life you, 5
      END
      """
    And Alice controls "Test Unit"
    When Alice activates "Test Unit"
    And Alice activates "Test Unit"
    And Alice activates "Test Unit"
    And Alice activates "Test Unit"
    And the stack resolves
    And the turn ends
    Then Alice has 25 life

  @cr:603.9
  Scenario: A concession triggers what watches for a loss
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      TRIGGERED loses-game(player)
        gain-life you, 5
      END
      """
    And the players are Alice, Bob and Carol
    And Alice controls "Test Unit"
    When Carol concedes
    And the stack resolves
    Then Alice has 25 life
    And Carol loses

  @cr:603.10f
  Scenario: A watcher that leaves with the loser still sees the loss
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      TRIGGERED loses-game(player)
        gain-life you, 5
      END
      """
    And the players are Alice, Bob and Carol
    And Alice controls "Test Unit"
    And "Test Unit" is owned by Carol
    And Carol has 2 life
    And Alice controls "Mountain"
    And Alice has "Shock" in hand
    When Alice casts "Shock" targeting Carol
    And the stack resolves
    Then Alice has 25 life
    And Carol loses
    And Alice controls no creatures

  @cr:603.11 @cr:607.2h
  Scenario: The trigger of a paragraph follows only its own static ability
    Given Alice controls "Glory-Bound Initiate", "Ahn-Crop Champion"
    And Alice will answer "may" with yes
    And Alice will answer "may" with no
    When Alice attacks with "Glory-Bound Initiate", "Ahn-Crop Champion"
    Then the stack has 1 object
    And "Ahn-Crop Champion" triggered 0 times
    When the stack resolves
    Then "Glory-Bound Initiate" is 4/4

  @cr:605.3 @cr:605.4
  Scenario: Mana abilities, activated and triggered, work in the middle of a payment and use no stack
    Given Alice controls "Forest", "Wild Growth"
    And "Wild Growth" is attached to "Forest"
    And Alice has "Grizzly Bears" in hand
    When Alice casts "Grizzly Bears"
    Then the stack is "Grizzly Bears"

  @cr:605.5
  Scenario: A spell and an ability with a target add their mana only as they resolve
    Given Alice controls "Deathrite Shaman"
    And Alice has "Forest" in graveyard
    And Alice controls "Swamp"
    And Alice has "Dark Ritual" in hand
    When Alice casts "Dark Ritual"
    And Alice activates ability 1 of "Deathrite Shaman" targeting "Forest"
    Then the stack has 2 objects
    And Alice has no mana in her mana pool

  @cr:606.1
  Scenario: A planeswalker's other ability is free of the limits on loyalty abilities
    Given the card:
      """
      CARD Test Walker
      COST 0
      TYPE Planeswalker
      LOYALTY 3
      ORACLE +1: You gain 1 life.
      ORACLE {0}: You gain 2 life.
      END
      """
    And Alice controls "Test Walker"
    When Alice activates ability 1 of "Test Walker"
    And Alice activates ability 2 of "Test Walker"
    And Alice activates ability 2 of "Test Walker"
    And the stack resolves
    Then Alice has 25 life
    And Alice cannot activate ability 1 of "Test Walker"

  @cr:607.1b
  Scenario: A back face finds the card that its front exiled
    Given the card:
      """
      CARD Test Front // Test Back
      LAYOUT transforming
      FACE Test Front
      COST 0
      TYPE Creature
      PT 2/2
      ACTIVATED {0}
        target $x, creature & other
        move $x, exile, as: @held
        transform this
      FACE Test Back
      TYPE Creature
      PT 4/4
      ACTIVATED {0}
        move @held, hand
      END
      """
    And Alice controls "Test Front"
    And Bob controls "Hill Giant"
    And Bob has "Gray Ogre" in exile
    When Alice activates "Test Front"
    And the stack resolves
    And Alice activates "Test Back"
    And the stack resolves
    Then Bob has "Hill Giant" in hand
    And Bob has "Gray Ogre" in exile

  @cr:607.1c
  Scenario: One ability counts the cards that it has exiled itself
    Given the card:
      """
      CARD Test Vault
      COST 0
      TYPE Artifact
      ACTIVATED {0}
        move top(1, you), exile, as: @held
        gain-life you, count(@held)
      END
      """
    And Alice controls "Test Vault"
    And Alice has "Gray Ogre" in exile
    When Alice activates "Test Vault"
    And the stack resolves
    And Alice activates "Test Vault"
    And the stack resolves
    Then Alice has 23 life

  @cr:607.2j
  Scenario: A permanent knows the life that was paid as it was cast
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      SPELL extra-cost: life(X)
      TRIGGERED enters(this)
        lose-life opponent, X
      END
      """
    And Alice has "Test Unit" in hand
    When Alice casts "Test Unit" with X=4
    And the stack resolves
    Then Alice has 16 life
    And Bob has 16 life

  @cr:608.2
  Scenario: A spell checks its target, then acts, and goes to the graveyard last
    Given Bob controls "Tarmogoyf"
    And Bob has "Forest" in graveyard
    And Alice controls "Mountain"
    And Alice has "Shock" in hand
    When Alice casts "Shock" targeting "Tarmogoyf"
    And the stack resolves
    Then "Tarmogoyf" is 2/3
    And "Tarmogoyf" has 2 damage

  @cr:608.3
  Scenario: An Aura spell checks its target before it would enter
    Given Alice controls "Grizzly Bears", "Nexus Wardens"
    And Alice controls "Plains"
    And Alice has "Holy Strength" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Alice casts "Holy Strength" targeting "Grizzly Bears"
    And Bob casts "Shock" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has "Holy Strength" in graveyard
    And Alice has 20 life

  @cr:608.3g
  Scenario: A dashed creature that has lost its abilities still returns
    Given Alice controls 3 "Swamp"
    And Alice has "Kolaghan Skirmisher" in hand
    And Bob controls "Humility"
    When Alice casts "Kolaghan Skirmisher" using dash
    And the stack resolves
    And the game advances to Alice's end step
    And the stack resolves
    Then Alice has "Kolaghan Skirmisher" in hand

  @cr:609.5
  Scenario: A tie for the least toughness is settled as the text says
    Given Alice controls "Grizzly Bears", "Gray Ogre", "Hill Giant"
    And Alice controls 3 "Plains"
    And Alice has "Honor's Reward" in hand
    When Alice casts "Honor's Reward"
    And the stack resolves
    Then Alice is asked "choose" with options "Grizzly Bears", "Gray Ogre"

  @cr:609.6 @cr:611.3
  Scenario: A replacement from a static ability lasts only as long as its source
    Given Alice controls "Furnace of Rath"
    And Alice controls 2 "Mountain", 2 "Plains"
    And Alice has 2 "Shock", "Disenchant" in hand
    When Alice casts "Shock" targeting Bob
    And the stack resolves
    And Alice casts "Shock" targeting Bob
    And Alice casts "Disenchant" targeting "Furnace of Rath"
    And the stack resolves
    Then Bob has 14 life

  @cr:609.7
  Scenario: A shield against one source lets another of its color through
    Given Alice controls "Hill Giant", "Gray Ogre"
    And Bob controls "Circle of Protection: Red", "Plains"
    And Bob will answer "choose" with "Hill Giant"
    When Alice attacks with "Hill Giant", "Gray Ogre"
    And Bob activates "Circle of Protection: Red"
    And the stack resolves
    And combat ends
    Then Bob has 18 life

  @cr:611.2e
  Scenario: A creature that becomes a Zombie once it is back does not enter as one
    Given the card:
      """
      CARD Test Tally
      COST 0
      TYPE Enchantment
      ORACLE Whenever a Zombie enters, you gain 1 life.
      END
      CARD Test Rise
      COST 0
      TYPE Sorcery
      ORACLE Put target creature card from a graveyard onto the battlefield under your control. It becomes a Zombie in addition to its other types.
      END
      """
    And Alice controls "Test Tally"
    And Bob has "Hill Giant" in graveyard
    And Alice has "Test Rise" in hand
    When Alice casts "Test Rise"
    And the stack resolves
    Then "Hill Giant" is a Zombie
    And Alice has 20 life

  @cr:613.7n
  Scenario: The size that a creature is returned with beats its own static one
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      STATIC
        affect this, base-pt(5, 5)
      END
      CARD Test Rise
      COST 0
      TYPE Sorcery
      SPELL
        move creature & in(graveyard), battlefield, as: $x
        lasting forever
          affect $x, base-pt(2, 2)
      END
      """
    And Alice has "Test Unit" in graveyard
    And Alice has "Test Rise" in hand
    When Alice casts "Test Rise"
    And the stack resolves
    Then "Test Unit" is 2/2

  @cr:613.7g
  Scenario: A permanent that transforms is newer than what came since it entered
    Given the card:
      """
      CARD Test Front // Test Back
      LAYOUT transforming
      FACE Test Front
      COST 0
      TYPE Enchantment
      ORACLE {0}: Transform this enchantment.
      FACE Test Back
      TYPE Enchantment
      ORACLE Creatures you control have flying.
      END
      """
    And Alice controls "Test Front", "Grizzly Bears", "Humility"
    When Alice activates "Test Front"
    And the stack resolves
    Then "Grizzly Bears" has flying

  @cr:610.5
  Scenario: A spell has a granted keyword in time to use it
    Given Alice controls "Chief Engineer", 2 "Giant Spider"
    And Alice has "Howling Mine" in hand
    When Alice casts "Howling Mine" paying with 2 "Giant Spider"
    And the stack resolves
    Then Alice controls "Howling Mine"

  @cr:615.12a
  Scenario: A shield meets unpreventable damage once, and does its extra part once
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 5/5
      STATIC
        prevent dealt-damage(this)
          gain-life you, 1
      END
      """
    And Bob controls "Test Unit"
    And Alice controls 3 "Mountain"
    And Alice has "Bonecrusher Giant" in hand
    When Alice casts "Stomp" targeting "Test Unit"
    And the stack resolves
    Then "Test Unit" has 2 damage
    And Bob has 21 life

  @cr:616.1d
  Scenario: Entering transformed at night is settled before what makes the front face enter tapped
    Given the card:
      """
      CARD Test Toll
      COST 0
      TYPE Enchantment
      ORACLE Humans enter tapped.
      END
      """
    And it is night
    And Alice controls 4 "Mountain"
    And Alice has "Tavern Ruffian" in hand
    And Bob controls "Test Toll"
    When Alice casts "Tavern Ruffian"
    And the stack resolves
    Then "Tavern Smasher" is untapped
    And Alice was never asked "replacement"

  @cr:725.5
  Scenario: A bonus for the monarch's creatures waits for there to be one
    Given the card:
      """
      CARD Test Banner
      COST 0
      TYPE Enchantment
      STATIC
        affect creature & controlled-by(player & designated(monarch)), boost(1, 1)
      END
      """
    And Bob controls "Test Banner", "Hill Giant"
    And Alice controls "Grizzly Bears"
    And Alice controls 4 "Swamp"
    And Alice has "Thorn of the Black Rose" in hand
    Then "Grizzly Bears" is 2/2
    And "Hill Giant" is 3/3
    When Alice casts "Thorn of the Black Rose"
    And the stack resolves
    Then "Grizzly Bears" is 3/3
    And "Hill Giant" is 3/3

  @cr:703.4a
  Scenario: Permanents phase in and out together, before they untap
    Given Alice controls tapped "Breezekeeper", tapped "Grizzly Bears", 2 "Island"
    And Alice has "Reality Ripple" in hand
    When Alice casts "Reality Ripple" targeting "Grizzly Bears"
    And the stack resolves
    And the game advances to Alice's upkeep
    Then "Grizzly Bears" is not phased out
    And "Grizzly Bears" is untapped
    And "Breezekeeper" is phased out

  @cr:703.4b
  Scenario: Night falls in the untap step, before anything untaps
    Given the card:
      """
      CARD Test Lock
      COST 0
      TYPE Enchantment
      ORACLE Humans don't untap during their controllers' untap steps.
      END
      """
    And it is day
    And Bob controls tapped "Tavern Ruffian", "Test Lock"
    When the turn ends
    Then it is night
    And "Tavern Smasher" is untapped

  @cr:601.3f
  Scenario: A face-down card in exile is cast only by a player who may look at it
    Given the card:
      """
      CARD Test Vault
      COST 0
      TYPE Instant
      SPELL
        move top(1, you), exile, face-down
        lasting this-turn
          may-play you, creature & in(exile), free
      END
      """
    And Alice has "Test Vault" in hand
    And Alice has "Hill Giant" on top of her library
    When Alice casts "Test Vault"
    And the stack resolves
    Then Alice cannot see "Hill Giant"
    And Alice cannot cast "Hill Giant" in exile

  @cr:607.2
  Scenario: Two kinds of link on one card keep apart
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Artifact
      STATIC
        as-enters this
          choose-color you, @color
      ACTIVATED {0}
        move top(1, you), exile, as: @held
      ACTIVATED {0}
        move @held & @color, hand
      END
      """
    And Alice has "Test Unit" in hand
    And Alice has "Shock", "Fog" on top of her library
    And Alice has "Lightning Bolt" in exile
    And Alice will answer "color" with red
    When Alice casts "Test Unit"
    And the stack resolves
    And Alice activates ability 1 of "Test Unit"
    And the stack resolves
    And Alice activates ability 1 of "Test Unit"
    And the stack resolves
    And Alice activates ability 2 of "Test Unit"
    And the stack resolves
    Then Alice has "Shock" in hand
    And Alice has "Fog", "Lightning Bolt" in exile

  @cr:614.12b
  Scenario: Two lands that enter together can't both be paid for with three life
    Given the card:
      """
      CARD Test Rise
      COST 0
      TYPE Sorcery
      ORACLE Return all land cards from your graveyard to the battlefield.
      END
      """
    And Alice has 3 life
    And Alice has "Steam Vents", "Blood Crypt" in graveyard
    And Alice has "Test Rise" in hand
    And Alice will answer "may" with yes
    When Alice casts "Test Rise"
    And the stack resolves
    Then Alice has 1 life
    And Alice controls 1 tapped land

  @cr:614.13c
  Scenario: A card that is entering from the library isn't milled by its own entry
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      STATIC
        as-enters this
          mill you, 1
      END
      CARD Test Call
      COST 0
      TYPE Sorcery
      SPELL
        move top(1, you), battlefield
      END
      """
    And Alice has "Test Call" in hand
    And Alice has "Test Unit", "Forest" on top of her library
    When Alice casts "Test Call"
    And the stack resolves
    Then Alice controls "Test Unit"
    And Alice has "Forest" in graveyard

  @cr:700.5a
  Scenario: Devotion counts a copy's cost, and a permanent that has been taken
    Given Alice controls "Gray Merchant of Asphodel" as "first"
    And Bob controls "Black Knight"
    And Alice controls 3 "Mountain", 4 "Island"
    And Alice has "Act of Treason", "Clone" in hand
    And Alice will answer "may" with yes
    And Alice will answer "choose" with "first"
    When Alice casts "Act of Treason" targeting "Black Knight"
    And the stack resolves
    And Alice casts "Clone"
    And the stack resolves
    Then Bob has 14 life

  @cr:700.10
  Scenario: A permanent was activated this turn even once it has lost the ability
    Given the card:
      """
      CARD Test Purge
      COST 0
      TYPE Instant
      SPELL
        destroy creature & where(happened(activates(player, ability-of(it))))
      END
      """
    And Alice controls "Prodigal Sorcerer", "Samite Healer", 2 "Island"
    And Alice has "Ovinize", "Test Purge" in hand
    When Alice activates "Prodigal Sorcerer" targeting Bob
    And the stack resolves
    And Alice casts "Ovinize" targeting "Prodigal Sorcerer"
    And the stack resolves
    And Alice casts "Test Purge"
    And the stack resolves
    Then Alice has "Prodigal Sorcerer" in graveyard
    And Alice controls "Samite Healer"
