Feature: Aethertorch Renegade

  @proves:aethertorch-renegade
  Scenario: It brings four energy
    Given Alice controls 3 "Mountain"
    And Alice has "Aethertorch Renegade" in hand
    And Alice has "Forest" in hand
    When Alice casts "Aethertorch Renegade"
    And the stack resolves
    And Alice plays "Forest"
    Then the stack is empty
    And Alice has 4 energy
    And Bob has 0 energy

  @proves:aethertorch-renegade
  Scenario: It taps and pays two energy to deal 1 damage to a creature
    Given Alice controls "Aethertorch Renegade"
    And Alice has 3 energy
    And Bob controls "Grizzly Bears", "Karn, the Great Creator"
    Then Alice cannot activate ability 1 of "Aethertorch Renegade" targeting Bob because of target
    And Alice cannot activate ability 1 of "Aethertorch Renegade" targeting "Karn, the Great Creator" because of target
    When Alice activates ability 1 of "Aethertorch Renegade" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" has 1 damage
    And "Aethertorch Renegade" is tapped
    And Alice has 1 energy

  @proves:aethertorch-renegade
  Scenario: It taps and pays eight energy to deal 6 damage to a player or planeswalker
    Given Alice controls "Aethertorch Renegade"
    And Alice has 9 energy
    And Bob controls "Grizzly Bears", "Karn, the Great Creator"
    Then Alice cannot activate ability 2 of "Aethertorch Renegade" targeting "Grizzly Bears" because of target
    And Alice can activate ability 2 of "Aethertorch Renegade" targeting "Karn, the Great Creator"
    And Alice can activate ability 2 of "Aethertorch Renegade" targeting Alice
    When Alice activates ability 2 of "Aethertorch Renegade" targeting Bob
    And the stack resolves
    Then Alice has 20 life
    And Bob has 14 life
    And "Aethertorch Renegade" is tapped
    And Alice has 1 energy
