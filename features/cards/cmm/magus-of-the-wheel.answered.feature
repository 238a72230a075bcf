Feature: Magus of the Wheel

  @answered @model-labelled @proves:magus-of-the-wheel
  Scenario: After Alice casts Magus of the Wheel and Alice activates Magus of the Wheel, Bob has 7 cards in hand
    Given Alice controls 5 "Mountain"
    And Alice has "Magus of the Wheel" in hand
    When Alice casts "Magus of the Wheel"
    And the stack resolves
    Then Alice cannot activate "Magus of the Wheel"
    When the game advances to Alice's precombat main phase
    Then Alice can activate "Magus of the Wheel"
    When Alice activates "Magus of the Wheel"
    Then Alice has 1 "Magus of the Wheel" in graveyard
    When the stack resolves
    Then Alice has 7 cards in hand
    And Alice controls 2 tapped lands
    And Bob has 7 cards in hand

  @answered @model-labelled @proves:magus-of-the-wheel
  Scenario: After Alice activates Magus of the Wheel, Bob has 7 cards in hand
    Given the players are Alice, Bob and Carol
    And Alice controls "Magus of the Wheel", 2 "Mountain"
    And Bob has "Grizzly Bears" in hand
    And Carol has "Scathe Zombies" in hand
    When Alice activates "Magus of the Wheel"
    And the stack resolves
    Then Carol has 7 cards in hand
    And Bob has 7 cards in hand
