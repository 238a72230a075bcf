Feature: Special actions and priority

  @cr:116.1 @cr:116.2a @cr:116.3 @cr:405.6d @cr:505.6b
  Scenario: A land arrives without the stack and its player keeps priority
    Given Alice has "Forest", "Island" in hand
    When Alice plays "Forest"
    Then Alice controls "Forest"
    And the stack is empty
    And Alice has priority
    And Alice cannot play "Island"

  @cr:117.1c @cr:305.1
  Scenario: A land waits for an empty stack
    Given Alice has "Forest" in hand
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting Bob
    Then Alice cannot play "Forest" because of timing
    When the stack resolves
    Then Alice can play "Forest"

  @cr:117.1 @cr:117.3c
  Scenario: A caster keeps priority and can add a second spell before the other player acts
    Given Alice controls "Mountain", "Forest"
    And Alice has "Lightning Bolt", "Fog" in hand
    And Bob controls "Plains"
    And Bob has "Healing Salve" in hand
    When Alice casts "Lightning Bolt" targeting Bob
    Then Alice has priority
    When Alice casts "Fog"
    Then Alice has priority
    When Alice passes priority
    Then Bob has priority
    When Bob casts "Healing Salve" choosing mode 1 targeting Bob
    Then Bob has priority
    And the stack is "Healing Salve", "Fog", "Lightning Bolt"

  @cr:117.1d @cr:118.2
  Scenario: Lands can be tapped for a payment asked during resolution
    Given Alice controls "Plains"
    And Alice controls 2 "Forest"
    And Alice has "Grizzly Bears" in hand
    And Bob controls 2 "Island"
    And Bob has "Power Sink" in hand
    When Alice casts "Grizzly Bears" paying with 2 "Forest"
    And Bob casts "Power Sink" with X=1 targeting "Grizzly Bears"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice controls "Grizzly Bears"
    And "Plains" is tapped

  @cr:117.2c @cr:117.3a @cr:405.6e @cr:504.2 @cr:121.1
  Scenario: The draw is over and its trigger is waiting when the active player first has priority
    Given Alice controls "Howling Mine"
    And Bob has "Grizzly Bears" on top of his library
    When the game advances to Bob's draw step
    Then Bob has "Grizzly Bears" in hand
    And Bob has 1 card in hand
    And the stack is "Howling Mine"
    And Bob has priority

  @cr:117.2d @cr:117.5 @cr:405.6f
  Scenario: State-based actions repeat and their triggers are stacked before anyone has priority
    Given Bob controls "Tarpan", "Holy Strength"
    And "Holy Strength" is attached to "Tarpan"
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting "Tarpan"
    And the top of the stack resolves
    Then Bob has "Tarpan", "Holy Strength" in graveyard
    And the stack is "Tarpan"
    And Alice has priority

  @cr:117.2e @cr:120.5
  Scenario: Nobody has priority in the middle of a spell, and lethal damage waits to kill
    Given the card:
      """
      CARD Test Two Part
      COST 0
      TYPE Sorcery
      SPELL
        damage this, 3, creature
        discard you, 1
      END
      """
    And Bob controls "Grizzly Bears"
    And Alice has "Forest", "Island" in hand
    And Alice has "Test Two Part" in hand
    When Alice casts "Test Two Part"
    And the stack resolves
    Then Alice is asked "discard"
    And "Grizzly Bears" has 3 damage
    When Alice answers "discard" with "Forest"
    Then Bob has "Grizzly Bears" in graveyard
    And Alice has priority

  @cr:117.3b
  Scenario: The active player has priority after the other player's spell resolves
    Given Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Bob casts "Lightning Bolt" targeting Alice
    And Bob passes priority
    And Alice passes priority
    Then Alice has 17 life
    And Alice has priority

  @cr:117.4 @cr:405.5
  Scenario: An action between two passes makes both players pass again
    Given Bob controls "Forest"
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting Bob
    And Alice passes priority
    And Bob taps "Forest" for {G}
    And Bob passes priority
    Then the stack is "Lightning Bolt"
    And Alice has priority
    When Alice passes priority
    Then Bob has 17 life

  @cr:116.2c
  Scenario: An action that an effect allows for later skips the stack and takes either half of a hybrid cost
    Given the card:
      """
      CARD Test Pact
      COST 0
      TYPE Sorcery
      SPELL
        lasting this-turn
          special-action you, [{W/U}]
            gain-life you, 1
      END
      """
    And Alice controls "Island", "Plains"
    And Alice has "Test Pact" in hand
    When Alice casts "Test Pact"
    And the stack resolves
    And Alice takes the special action of "Test Pact"
    Then the stack is empty
    And Alice has 21 life
    When Alice takes the special action of "Test Pact"
    Then Alice has 22 life
    And Alice has priority
