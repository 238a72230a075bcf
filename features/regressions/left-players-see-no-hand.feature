Feature: A player who has left learns nothing more

  # CR 400.2
  Scenario: A hand that everyone in the game has seen stays hidden from a player who has left
    Given the players are Alice, Bob and Carol
    And Bob loses by concession
    And Alice controls "Glasses of Urza"
    And Carol has "Platinum Angel" in hand
    When Alice activates "Glasses of Urza" targeting Carol
    And the stack resolves
    Then the game's invariants hold
