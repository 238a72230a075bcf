Feature: The order of steps, and extra and skipped turns

  @cr:500.1 @cr:501.1 @cr:503.1 @cr:505.1 @cr:505.2 @cr:507.2 @cr:511.1 @cr:512.1 @cr:513.1
  Scenario: Passing walks through an empty turn, and the active player acts first in each step
    Given it is Alice's upkeep
    When Alice passes priority
    And Bob passes priority
    Then it is Alice's draw step
    When Alice passes priority
    And Bob passes priority
    Then it is Alice's precombat main phase
    When Alice passes priority
    And Bob passes priority
    Then it is Alice's beginning of combat
    And Alice has priority
    When Alice passes priority
    And Bob passes priority
    Then it is Alice's declare attackers
    When Alice passes priority
    And Bob passes priority
    Then it is Alice's end of combat
    And Alice has priority
    When Alice passes priority
    And Bob passes priority
    Then it is Alice's postcombat main phase
    When Alice passes priority
    And Bob passes priority
    Then it is Alice's end step
    And Alice has priority
    When Alice passes priority
    And Bob passes priority
    Then it is Bob's upkeep
    And Bob has priority

  @cr:500.2
  Scenario: A step goes on after its stack empties
    Given it is Alice's upkeep
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting Bob
    And Alice passes priority
    And Bob passes priority
    Then the stack is empty
    And it is Alice's upkeep
    When Alice passes priority
    Then it is Alice's upkeep
    When Bob passes priority
    Then it is Alice's draw step

  @cr:500.3 @cr:502.4 @cr:503.1a
  Scenario: A trigger from the untap step waits for the upkeep and is ordered with its triggers
    Given it is Alice's end step
    And Bob controls tapped "Oreskos Sun Guide", "Copper Tablet"
    When Alice passes priority
    And Bob passes priority
    And Bob answers "order-triggers" with "Oreskos Sun Guide", "Copper Tablet"
    Then it is Bob's upkeep
    And the stack is "Oreskos Sun Guide", "Copper Tablet"
    And Bob has 20 life

  @cr:500.4
  Scenario: An effect that lasts until a turn is gone as that turn starts
    Given Alice controls "Nissa, Vital Force", "Forest"
    When Alice activates ability 1 of "Nissa, Vital Force" targeting "Forest"
    And the stack resolves
    And the game advances to Bob's end step
    Then "Forest" is a creature
    When the turn ends
    Then "Forest" is not a creature

  @cr:500.5
  Scenario: Mana drains between two steps of one phase
    Given it is Alice's upkeep
    And Alice has {G} in her mana pool
    And Bob has {R} in his mana pool
    When the game advances to Alice's draw step
    Then Alice has no mana in her mana pool
    And Bob has no mana in his mana pool

  @cr:500.5a @cr:511.2
  Scenario: An effect for this combat lasts through its last step
    Given it is Alice's beginning of combat
    And Alice controls "Jade Statue", 2 "Plains"
    When Alice activates "Jade Statue"
    And the stack resolves
    And the game advances to Alice's end of combat
    Then "Jade Statue" is a creature
    When combat ends
    Then "Jade Statue" is not a creature

  @cr:500.5b @cr:514.2
  Scenario: A bonus for the turn and the damage it absorbed leave together
    Given Alice controls "Grizzly Bears"
    And Alice controls "Forest", "Mountain"
    And Alice has "Giant Growth", "Lightning Bolt" in hand
    When Alice casts "Giant Growth" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Lightning Bolt" targeting "Grizzly Bears"
    And the stack resolves
    And the game advances to Alice's end step
    Then "Grizzly Bears" is 5/5
    When the turn ends
    Then "Grizzly Bears" is 2/2
    And "Grizzly Bears" has no damage

  @cr:500.6
  Scenario: A step's trigger is on the stack when the step first gives priority
    Given Alice controls "Copper Tablet"
    When the turn ends
    Then the stack is "Copper Tablet"
    And Bob has 20 life
    When the stack resolves
    Then Bob has 19 life

  @cr:500.7
  Scenario: An extra turn comes straight after this one, and the order then resumes
    Given Alice controls 2 "Island"
    And Alice has "Time Walk" in hand
    When Alice casts "Time Walk"
    And the stack resolves
    And the turn ends
    Then it is Alice's upkeep
    And it is turn 4
    When the turn ends
    Then it is Bob's upkeep

  @cr:500.7
  Scenario: The extra turn made last is taken first
    Given Alice controls 7 "Island"
    And Alice has "Nexus of Fate" in hand
    And Bob controls 7 "Island"
    And Bob has "Nexus of Fate" in hand
    When Alice casts "Nexus of Fate"
    And the stack resolves
    And Bob casts "Nexus of Fate"
    And the stack resolves
    And the turn ends
    Then it is Bob's upkeep
    When the turn ends
    Then it is Alice's upkeep
    When the turn ends
    Then it is Bob's upkeep
    When the turn ends
    Then it is Alice's upkeep

  @cr:500.7
  Scenario: Extra turns given to both players are added active player first
    Given the card:
      """
      CARD Test Shared Encore
      COST 0
      TYPE Instant
      SPELL
        extra-turn player
      END
      """
    And Bob has "Test Shared Encore" in hand
    When Bob casts "Test Shared Encore"
    And the stack resolves
    And the turn ends
    Then it is Bob's upkeep
    When the turn ends
    Then it is Alice's upkeep
    When the turn ends
    Then it is Bob's upkeep

  @cr:500.11
  Scenario: A skipped turn never happens
    Given Bob controls tapped "Time Vault", tapped "Forest"
    When the turn ends
    And Bob answers "may" with yes
    Then it is Alice's upkeep
    And "Time Vault" is untapped
    And "Forest" is tapped
    And Bob has 0 cards in hand

  @cr:500.7 @cr:500.11
  Scenario: An extra turn can be the one that is skipped
    Given Alice controls "Time Vault"
    When Alice activates "Time Vault"
    And the stack resolves
    And the turn ends
    And Alice answers "may" with yes
    Then it is Bob's upkeep
    And "Time Vault" is untapped

  @cr:500.11
  Scenario: A skipped step has no triggers and no priority
    Given it is Alice's end step
    And Alice controls "Eon Hub", "Copper Tablet"
    When Alice passes priority
    And Bob passes priority
    Then it is Bob's draw step
    And the stack is empty
    And Bob has 20 life

  @cr:500.11 @cr:505.1a
  Scenario: With combat skipped the second main phase still counts as postcombat
    Given the card:
      """
      CARD Test Peace
      COST 0
      TYPE Enchantment
      STATIC
        instead beginning-of(combat, of: player)
      END
      """
    And the card:
      """
      CARD Test Second Wind
      COST 0
      TYPE Enchantment
      TRIGGERED beginning-of(postcombat-main, of: you)
        gain-life you, 1
      END
      """
    And Alice controls "Test Peace", "Test Second Wind"
    When Alice passes priority
    And Bob passes priority
    Then it is Alice's postcombat main phase
    And the stack is "Test Second Wind"

  @cr:502.3
  Scenario: The active player picks what untaps under a limit
    Given Alice controls "Winter Orb"
    And Bob controls tapped "Forest", tapped "Island", tapped "Grizzly Bears"
    When the turn ends
    And Bob answers "choose" with "Island"
    Then Bob controls tapped "Forest", untapped "Island", untapped "Grizzly Bears"

  @cr:505.6
  Scenario: The active player has priority first in both main phases
    When the game advances to Bob's precombat main
    Then Bob has priority
    When the game advances to Bob's postcombat main
    Then Bob has priority

  @cr:513.2
  Scenario: A permanent that arrives in the end step waits for the next one
    Given the card:
      """
      CARD Test Dusk
      COST 0
      TYPE Creature
      SUB Ox
      PT 1/1
      KEYWORD flash
      TRIGGERED beginning-of(end, of: player)
        gain-life you, 1
      END
      """
    And it is Alice's end step
    And Alice has "Test Dusk" in hand
    When Alice casts "Test Dusk"
    And the stack resolves
    And the turn ends
    Then Alice has 20 life
    When the game advances to Bob's end step
    And the stack resolves
    Then Alice has 21 life

  @cr:513.2
  Scenario: A delayed trigger made in the end step waits, but a bonus for the turn doesn't
    Given the card:
      """
      CARD Test Later
      COST 0
      TYPE Instant
      SPELL
        delayed beginning-of(end, of: player)
          gain-life you, 1
      END
      """
    And it is Alice's end step
    And Alice controls "Grizzly Bears"
    And Alice controls "Forest"
    And Alice has "Test Later", "Giant Growth" in hand
    When Alice casts "Test Later"
    And the stack resolves
    And Alice casts "Giant Growth" targeting "Grizzly Bears"
    And the stack resolves
    And the turn ends
    Then Alice has 20 life
    And "Grizzly Bears" is 2/2
    When the game advances to Bob's end step
    And the stack resolves
    Then Alice has 21 life

  @cr:514.3
  Scenario: A quiet cleanup gives nobody priority
    Given it is Alice's end step
    And Alice has 8 cards in hand
    When Alice passes priority
    And Bob passes priority
    Then it is Bob's upkeep
    And Alice has 7 cards in hand

  @cr:514.3a
  Scenario: A trigger in cleanup gives priority, and another cleanup follows
    Given it is Alice's end step
    And Alice controls "Feast of Sanity", "Grizzly Bears"
    And Alice has 8 cards in hand
    And Alice will answer "target" with Bob
    And Bob controls "Forest"
    And Bob has "Giant Growth" in hand
    When Alice passes priority
    And Bob passes priority
    Then the stack is "Feast of Sanity"
    And Alice has priority
    When Bob casts "Giant Growth" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 5/5
    And it is turn 3
    When Alice passes priority
    And Bob passes priority
    Then it is Bob's upkeep
    And "Grizzly Bears" is 2/2
