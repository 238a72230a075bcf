Feature: Controlling a player, ending the turn, and loops

  @cr:723.1 @cr:723.3
  Scenario: A player is controlled for their next turn only, and keeps their things
    Given Bob controls "Grizzly Bears"
    And Alice controls 8 "Swamp"
    And Alice has "Worst Fears" in hand
    When Alice casts "Worst Fears" targeting Bob
    And the stack resolves
    And the game advances to Bob's upkeep
    Then Alice decides for Bob
    And Bob controls "Grizzly Bears"
    When the game advances to Bob's end step
    Then Alice decides for Bob
    When the game advances to Alice's upkeep
    And Alice passes priority
    Then Bob decides for Bob

  @cr:723.1a @cr:723.9
  Scenario: The later controlling effect wins, even one that gives a player to themself
    Given Alice controls "Mindslaver", 4 "Plains"
    And Bob controls "Mindslaver", 4 "Plains"
    When Alice activates "Mindslaver" targeting Bob
    And the stack resolves
    And Bob activates "Mindslaver" targeting Bob
    And the stack resolves
    And the game advances to Bob's upkeep
    Then Bob decides for Bob

  @cr:723.1b
  Scenario: Control waits for a turn that is not skipped
    Given the card:
      """
      CARD Test Nap
      COST 0
      TYPE Instant
      SPELL
        target $p, player
        lasting forever
          instead turn-begins($p), once
      END
      """
    And Alice controls 8 "Swamp"
    And Alice has "Worst Fears", "Test Nap" in hand
    When Alice casts "Worst Fears" targeting Bob
    And Alice casts "Test Nap" targeting Bob
    And the stack resolves
    And the turn ends
    Then it is Alice's upkeep
    When the turn ends
    Then it is Bob's upkeep
    And Alice decides for Bob

  @cr:723.4
  Scenario: The controller sees the hand, but not the cards outside the game
    Given Bob has "Grizzly Bears" in hand
    And Bob has "Hill Giant" in sideboard
    And Alice controls 8 "Swamp"
    And Alice has "Worst Fears" in hand
    When Alice casts "Worst Fears" targeting Bob
    And the stack resolves
    Then Alice cannot see "Grizzly Bears"
    When the game advances to Bob's upkeep
    Then Alice can see "Grizzly Bears"
    And Alice cannot see "Hill Giant"

  @cr:723.5
  Scenario: The controller makes the choices that a spell asks of the other player
    Given Bob controls 2 "Mountain"
    And Bob has "Grizzly Bears", "Hill Giant" in hand
    And Alice controls 8 "Swamp"
    And Alice has "Worst Fears" in hand
    And Bob has "Romantic Rendezvous" in hand
    When Alice casts "Worst Fears" targeting Bob
    And the stack resolves
    And the game advances to Bob's precombat main phase
    And Bob casts "Romantic Rendezvous"
    And the stack resolves
    Then Bob is asked "discard"
    And Alice decides for Bob

  @cr:723.5a
  Scenario: The controller's lands do not pay for the other player's spells
    Given Alice controls "Mountain", 8 "Swamp"
    And Alice has "Worst Fears" in hand
    And Bob has "Lightning Bolt" in hand
    When Alice casts "Worst Fears" targeting Bob
    And the stack resolves
    And the game advances to Bob's upkeep
    Then Bob cannot cast "Lightning Bolt" targeting Bob because of cost

  @cr:723.6
  Scenario: A controlled player can still concede
    Given Alice controls 8 "Swamp"
    And Alice has "Worst Fears" in hand
    When Alice casts "Worst Fears" targeting Bob
    And the stack resolves
    And the game advances to Bob's upkeep
    And Bob concedes
    Then Bob loses by concession

  @cr:723.7
  Scenario: A controlling effect can force a spell and limit what pays for it
    Given Alice controls 2 "Swamp"
    And Bob controls "Mox Ruby", "Mountain"
    And Bob has "Lightning Bolt" in hand
    And Alice has "Word of Command" in hand
    When Alice casts "Word of Command" targeting Bob
    And the stack resolves
    And Bob answers "target" with Bob
    Then Bob has 17 life
    And "Mountain" is tapped
    And "Mox Ruby" is untapped

  @cr:723.8
  Scenario: The controller still decides for themself
    Given Alice controls 8 "Swamp"
    And Alice has "Worst Fears" in hand
    When Alice casts "Worst Fears" targeting Bob
    And the stack resolves
    And the game advances to Bob's upkeep
    And Bob passes priority
    Then Alice has priority
    And Alice decides for Alice

  @cr:724.1 @cr:724.1b
  Scenario: Ending the turn exiles the stack
    Given Alice controls 2 "Forest"
    And Alice has "Grizzly Bears" in hand
    And Bob controls 6 "Island"
    And Bob has "Time Stop" in hand
    When Alice casts "Grizzly Bears"
    And Bob casts "Time Stop"
    And the stack resolves
    Then Alice has "Grizzly Bears" in exile
    And Bob has "Time Stop" in exile
    And it is Bob's upkeep

  @cr:724.1a
  Scenario: Triggers that were waiting as the turn is ended are lost
    Given Alice controls "Tocasia's Onulet", 5 "Plains"
    And Alice has "Ultima" in hand
    When Alice casts "Ultima"
    And the stack resolves
    Then Alice has "Tocasia's Onulet" in graveyard
    And Alice has 20 life
    And it is Bob's upkeep

  @cr:724.1c
  Scenario: State-based actions are checked before the turn's effects wear off
    Given the card:
      """
      CARD Test Fade
      COST 0
      TYPE Instant
      SPELL
        lasting this-turn
          affect creature, boost(-2, -2)
        end-turn
      END
      """
    And Bob controls "Grizzly Bears"
    And Alice has "Test Fade" in hand
    When Alice casts "Test Fade"
    And the stack resolves
    Then Bob has "Grizzly Bears" in graveyard

  @cr:732.4
  Scenario: A loop that nobody can leave is a draw
    Given the card:
      """
      CARD Test Restless
      COST 0
      TYPE Enchantment
      TRIGGERED state(exists(creature))
        untap this
      END
      """
    And Alice controls "Test Restless"
    And Alice has "Ornithopter" in hand
    When Alice casts "Ornithopter"
    And the stack resolves
    Then the game is a draw

  @cr:732.5
  Scenario: A player who could break a loop need not
    Given the card:
      """
      CARD Test Restless
      COST 0
      TYPE Enchantment
      TRIGGERED state(exists(creature))
        untap this
      END
      """
    And Alice controls "Test Restless"
    And Bob controls "Plains", "Plains"
    And Bob has "Disenchant" in hand
    And Alice has "Ornithopter" in hand
    When Alice casts "Ornithopter"
    And the stack resolves
    Then the game is a draw
    And Bob has "Disenchant" in hand

  @cr:723.3
  Scenario: A controlled player keeps their permanents and their turn
    Given Bob controls "Grizzly Bears"
    And Alice controls 8 "Swamp"
    And Alice has "Worst Fears" in hand
    When Alice casts "Worst Fears" targeting Bob
    And the stack resolves
    And the game advances to Bob's precombat main phase
    Then Alice decides for Bob
    And Bob controls "Grizzly Bears"
    When Bob attacks with "Grizzly Bears"
    And combat ends
    Then Alice has 18 life

  @cr:724.1d
  Scenario: Ending the turn in combat deals no damage and still cleans up
    Given Alice controls "Grizzly Bears", "Forest"
    And Alice has "Giant Growth" in hand
    And Bob controls 6 "Island"
    And Bob has "Time Stop" in hand
    When Alice attacks with "Grizzly Bears"
    And Alice casts "Giant Growth" targeting "Grizzly Bears"
    And the stack resolves
    And Bob casts "Time Stop"
    And the stack resolves
    Then Bob has 20 life
    And "Grizzly Bears" is not attacking
    And "Grizzly Bears" is 2/2

  @cr:724.1e
  Scenario: A delayed end-step trigger waits out a turn that was ended
    Given Bob controls "Grizzly Bears", 6 "Island", "Mogg Cannon"
    And Bob has "Time Stop" in hand
    When Bob activates "Mogg Cannon" targeting "Grizzly Bears"
    And the stack resolves
    And Bob casts "Time Stop"
    And the stack resolves
    Then "Grizzly Bears" is on the battlefield
    When the game advances to Bob's end step
    And the stack resolves
    Then Bob has "Grizzly Bears" in graveyard

  @cr:724.1f
  Scenario: What triggers while the turn is being ended resolves in cleanup
    Given Alice controls "Stonebinder's Familiar"
    And Bob controls 6 "Island"
    And Bob has "Time Stop" in hand
    When Bob casts "Time Stop"
    And the top of the stack resolves
    Then the stack is "Stonebinder's Familiar"
    And it is turn 3
    And Alice has priority
