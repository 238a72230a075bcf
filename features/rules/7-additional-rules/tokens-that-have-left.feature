Feature: A token or a copy that goes to a hand or a library is not one of its cards

  @cr:111.6
  Scenario: A token that Recoil returns can't be discarded
    Given Bob controls "Servo"
    And Bob has "Forest" in hand
    And Alice controls "Wastes", "Island", "Swamp"
    And Alice has "Recoil" in hand
    When Alice casts "Recoil" targeting "Servo"
    And the stack resolves
    Then Bob has "Forest" in graveyard

  @cr:111.8
  Scenario: A token that Oblation shuffles in isn't drawn
    Given Bob controls "Servo"
    And Bob's library is "Forest", "Island"
    And Alice controls 2 "Wastes", "Plains"
    And Alice has "Oblation" in hand
    When Alice casts "Oblation" targeting "Servo"
    And the stack resolves
    Then Bob has "Forest", "Island" in hand

  @cr:111.6
  Scenario: A token on top of a library isn't milled in the place of a card
    Given the card:
      """
      CARD Test Sweep
      COST 0
      TYPE Instant
      ORACLE Put target creature on top of its owner's library. Target player mills a card.
      END
      """
    And Bob controls "Servo"
    And Bob has "Forest" on top of his library
    And Alice has "Test Sweep" in hand
    When Alice casts "Test Sweep" targeting "Servo", Bob
    And the stack resolves
    Then Bob has "Forest" in graveyard
    And the game's invariants hold

  Scenario: A token that is put third from the top leaves the library as it was
    Given Bob controls "Servo"
    And Alice controls "Plains"
    And Alice has "Oust" in hand
    When Alice casts "Oust" targeting "Servo"
    And the stack resolves
    Then Bob has 20 cards in library
    And Bob has 23 life
    And the game's invariants hold

  Scenario: A token that is returned isn't counted in the hand
    Given the card:
      """
      CARD Test Recall
      COST 0
      TYPE Instant
      SPELL
        target $x, creature
        move $x, hand
        lose-life owner-of($x), count(in(hand, of: owner-of($x)))
      END
      """
    And Bob controls "Servo"
    And Bob has "Forest" in hand
    And Alice has "Test Recall" in hand
    When Alice casts "Test Recall" targeting "Servo"
    And the stack resolves
    Then Bob has 19 life
