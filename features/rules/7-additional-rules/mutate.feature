Feature: Mutate and merged permanents

  Background:
    Given the card:
      """
      CARD Test Beast
      COST {5}
      TYPE Legendary Creature - Beast
      PT 4/4
      ORACLE Mutate {0}
      ORACLE Trample
      ORACLE Whenever this creature mutates, you gain X life, where X is the number of times this creature has mutated.
      END
      CARD Test Peasant
      TYPE Creature - Human
      PT 1/1
      END
      CARD Test Door
      TYPE Artifact
      ORACLE {0}: Exile target creature, then return it to the battlefield under its owner's control.
      END
      CARD Test Spring
      TYPE Artifact
      ORACLE {0}: Return target creature to its owner's hand.
      END
      CARD Test Nest
      TYPE Artifact
      ORACLE {0}: Create a 1/1 green Elf creature token.
      END
      CARD Test Mirror
      TYPE Artifact
      ORACLE {0}: Create a token that's a copy of target creature.
      END
      """

  @cr:702.140 @cr:702.140a
  Scenario: It targets a non-Human creature with its owner, and only for its mutate cost
    Given Alice controls "Test Peasant", 5 "Forest"
    And Bob controls "Hill Giant"
    And Alice has "Test Beast" in hand
    Then Alice cannot cast "Test Beast" using mutate
    When Alice casts "Test Beast"
    And the stack resolves
    Then Alice controls 2 creatures
    And the game's invariants hold

  @cr:702.140c @cr:702.140d @cr:702.140e @cr:730.2 @cr:730.2a @cr:730.2b @cr:730.2c
  Scenario: On top it gives its characteristics, and the permanent stays the same object
    Given Alice controls tapped "Scryb Sprites"
    And "Scryb Sprites" has 1 +1/+1 counter
    And Alice has "Test Beast" in hand
    When Alice casts "Test Beast" using mutate targeting "Scryb Sprites"
    And the stack resolves
    And Alice answers "mode" with 1
    Then Alice controls 1 tapped creature
    And "Test Beast" is 5/5
    And "Test Beast" has flying
    And "Test Beast" is not summoning sick
    And Alice has 21 life
    And the game's invariants hold

  @cr:702.140e @cr:730.2a
  Scenario: Below it gives only its abilities, and a copy has them all
    Given Alice controls "Scryb Sprites", "Test Mirror"
    And Alice has "Test Beast" in hand
    When Alice casts "Test Beast" using mutate targeting "Scryb Sprites"
    And the stack resolves
    And Alice answers "mode" with 2
    And Alice activates "Test Mirror" targeting "Scryb Sprites"
    And the stack resolves
    Then Alice controls 2 "Scryb Sprites"
    And "Scryb Sprites" is 1/1
    And "Scryb Sprites" has trample
    And the game's invariants hold

  @cr:702.140b
  Scenario: Without its target it is a creature of its own
    Given Alice controls "Scryb Sprites", "Test Spring"
    And Alice has "Test Beast" in hand
    When Alice casts "Test Beast" using mutate targeting "Scryb Sprites"
    And Alice activates "Test Spring" targeting "Scryb Sprites"
    And the stack resolves
    Then Alice controls "Test Beast"
    And Alice has 20 life
    And the game's invariants hold

  @cr:730.3 @cr:730.3c
  Scenario: Each card leaves, and each is found again
    Given Alice controls "Scryb Sprites", "Test Door"
    And Alice has "Test Beast" in hand
    When Alice casts "Test Beast" using mutate targeting "Scryb Sprites"
    And the stack resolves
    And Alice answers "mode" with 1
    And Alice activates "Test Door" targeting "Test Beast"
    And the stack resolves
    Then Alice controls "Test Beast", "Scryb Sprites"
    And "Test Beast" does not have flying
    And the game's invariants hold

  @cr:730.2d @cr:730.3
  Scenario: A card on top of a token is no token, until they part
    Given Alice controls "Test Nest", "Test Spring"
    And Alice has "Test Beast" in hand
    When Alice activates "Test Nest"
    And the stack resolves
    And Alice casts "Test Beast" using mutate targeting "Elf"
    And the stack resolves
    And Alice answers "mode" with 1
    Then "Test Beast" is not a token
    When Alice activates "Test Spring" targeting "Test Beast"
    And the stack resolves
    Then Alice has 1 card in hand
    And the game's invariants hold

  @cr:903.3c @cr:903.9c
  Scenario: Only the commander among them goes to the command zone
    Given it is a Commander game
    And Alice controls "Scryb Sprites", "Test Spring"
    And Alice has "Test Beast" in the command zone
    When Alice casts "Test Beast" using mutate targeting "Scryb Sprites"
    And the stack resolves
    And Alice answers "mode" with 2
    Then "Scryb Sprites" is a commander
    When Alice activates "Test Spring" targeting "Scryb Sprites"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has "Test Beast" in the command zone
    And Alice has "Scryb Sprites" in hand
    And the game's invariants hold
