Feature: Nobody may choose an object for which the action is impossible

  @cr:608.2d
  Scenario: A tapped creature can't be chosen to be tapped
    Given the card:
      """
      CARD Test Lull
      COST 0
      TYPE Instant
      SPELL
        choose you, $creature, creature
        tap $creature
      END
      """
    And Alice controls "Grizzly Bears", tapped "Hill Giant"
    And Bob controls "Craw Wurm"
    And Alice has "Test Lull" in hand
    When Alice casts "Test Lull"
    And the stack resolves
    Then Alice is asked "choose" with options "Grizzly Bears", "Craw Wurm"

  @cr:608.2d
  Scenario: A creature with no such counter can't be chosen to lose one
    Given the card:
      """
      CARD Test Trim
      COST 0
      TYPE Instant
      SPELL
        choose you, $creature, creature
        remove-counters $creature, count: 1, kind: +1/+1
      END
      """
    And Alice controls "Grizzly Bears", "Hill Giant", "Craw Wurm"
    And "Grizzly Bears" has 1 +1/+1 counter
    And "Hill Giant" has 1 charge counter
    And "Craw Wurm" has 2 +1/+1 counters
    And Alice has "Test Trim" in hand
    When Alice casts "Test Trim"
    And the stack resolves
    Then Alice is asked "choose" with options "Grizzly Bears", "Craw Wurm"

  @cr:608.2d
  Scenario: An optional sacrifice that is impossible is not offered, and earns nothing
    Given the card:
      """
      CARD Test Bargain
      COST 0
      TYPE Instant
      SPELL
        may you
          sacrifice you, creature, count: 1
          gain-life you, 5
      END
      """
    And Alice controls "Grizzly Bears", "Assault Suit"
    And "Assault Suit" is attached to "Grizzly Bears"
    And Alice has "Test Bargain" in hand
    When Alice casts "Test Bargain"
    And the stack resolves
    Then Alice was never asked "may"
    And Alice has 20 life

  @cr:609.3
  Scenario: With nothing possible to choose, the spell finishes
    Given the card:
      """
      CARD Test Lull
      COST 0
      TYPE Instant
      SPELL
        choose you, $creature, creature
        tap $creature
      END
      """
    And Alice controls tapped "Hill Giant"
    And Alice has "Test Lull" in hand
    When Alice casts "Test Lull"
    And the stack resolves
    Then Alice was never asked "choose"
    And Alice has "Test Lull" in graveyard
