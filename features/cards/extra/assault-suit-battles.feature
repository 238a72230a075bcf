Feature: Assault Suit and battles

  @proves:assault-suit
  Scenario: The equipped creature may attack a battle that the Suit's controller controls
    Given the players are Alice, Bob and Carol
    And Alice controls "Hill Giant"
    And Bob controls "Assault Suit", "Invasion of Zendikar"
    And "Invasion of Zendikar" is protected by Carol
    And "Assault Suit" is attached to "Hill Giant"
    Then Alice can attack "Invasion of Zendikar" with "Hill Giant"
    And Alice cannot attack Bob with "Hill Giant" because of restriction
