Feature: What lasts for this combat ends however the combat ends

  @cr:500.5
  Scenario: It lasts through the end of combat step and no further
    Given the card:
      """
      CARD Test Whip
      COST 0
      TYPE Instant
      SPELL
        target $creature, creature
        lasting this-combat
          affect $creature, boost(2, 0)
          must-attack $creature
      END
      """
    And it is Alice's beginning of combat step
    And Alice controls "Grizzly Bears"
    And Alice has "Test Whip" in hand
    When Alice casts "Test Whip" targeting "Grizzly Bears"
    And the stack resolves
    And Alice attacks with "Grizzly Bears"
    And the game advances to Alice's end of combat step
    Then "Grizzly Bears" is 4/2
    When combat ends
    Then "Grizzly Bears" is 2/2

  @cr:724.1d
  Scenario Outline: It ends when the turn is ended in any step of combat
    Given the card:
      """
      CARD Test Whip
      COST 0
      TYPE Instant
      SPELL
        target $creature, creature
        lasting this-combat
          affect $creature, boost(2, 0)
          must-attack $creature
      END
      """
    And it is Alice's beginning of combat step
    And Alice controls "Grizzly Bears", 6 "Island"
    And Alice has "Test Whip", "Time Stop" in hand
    When Alice casts "Test Whip" targeting "Grizzly Bears"
    And the stack resolves
    And Alice attacks with "Grizzly Bears"
    And the game advances to Alice's <step>
    And Alice casts "Time Stop"
    And the stack resolves
    Then it is Bob's upkeep
    And "Grizzly Bears" is 2/2
    When the game advances to Alice's precombat main phase
    Then Alice can decline to attack

    Examples:
      | step                  |
      | declare blockers step |
      | combat damage step    |
      | end of combat step    |

  @cr:724.1d
  Scenario: It ends when the turn is ended before attackers are declared
    Given the card:
      """
      CARD Test Whip
      COST 0
      TYPE Instant
      SPELL
        target $creature, creature
        lasting this-combat
          affect $creature, boost(2, 0)
          must-attack $creature
      END
      """
    And it is Alice's beginning of combat step
    And Alice controls "Grizzly Bears", 6 "Island"
    And Alice has "Test Whip", "Time Stop" in hand
    When Alice casts "Test Whip" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Time Stop"
    And the stack resolves
    And the game advances to Alice's precombat main phase
    Then "Grizzly Bears" is 2/2
    And Alice can decline to attack

  @cr:724.1d
  Scenario: It is over by a cleanup step in which players get priority
    Given the card:
      """
      CARD Test Whip
      COST 0
      TYPE Instant
      SPELL
        target $creature, creature
        lasting this-combat
          affect $creature, boost(2, 0)
          must-attack $creature
      END
      """
    And it is Alice's beginning of combat step
    And Alice controls "Grizzly Bears", "Faith of the Devoted", 6 "Island"
    And Alice has "Test Whip", "Time Stop", 8 "Filler" in hand
    When Alice casts "Test Whip" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Time Stop"
    And the top of the stack resolves
    Then the stack is "Faith of the Devoted"
    And "Grizzly Bears" is 2/2

  Scenario: A requirement for a player's next combat is spent by a combat that is cut short
    Given Alice controls "Sizzling Soloist", 6 "Island"
    And Alice has 2 "Ornithopter", "Time Stop" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Ornithopter"
    And the stack resolves
    And Alice casts "Ornithopter"
    And the stack resolves
    And the game advances to Bob's beginning of combat step
    And Alice casts "Time Stop"
    And the stack resolves
    And the game advances to Bob's precombat main phase
    Then Bob can decline to attack

  Scenario: A requirement for a player's next combat waits if the turn ends before that combat
    Given Alice controls "Sizzling Soloist", 6 "Island"
    And Alice has 2 "Ornithopter", "Time Stop" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Ornithopter"
    And the stack resolves
    And Alice casts "Ornithopter"
    And the stack resolves
    And the turn ends
    And Alice casts "Time Stop"
    And the stack resolves
    And the game advances to Bob's precombat main phase
    Then Bob cannot decline to attack
