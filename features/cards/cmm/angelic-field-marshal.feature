Feature: Angelic Field Marshal

  @proves:angelic-field-marshal
  Scenario: Neither commander counts once the players have swapped them
    Given it is a Commander game
    And Alice controls "Angelic Field Marshal", "Isamaru, Hound of Konda"
    And Bob controls "Jasmine Boreal"
    And "Isamaru, Hound of Konda" is owned by Bob
    And "Isamaru, Hound of Konda" is Bob's commander
    And "Jasmine Boreal" is owned by Alice
    And "Jasmine Boreal" is Alice's commander
    Then "Angelic Field Marshal" is 3/3
    And "Angelic Field Marshal" does not have vigilance
