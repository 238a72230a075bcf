Feature: Loyal Apprentice

  @proves:loyal-apprentice
  Scenario: Neither commander counts once the players have swapped them
    Given it is a Commander game
    And Alice controls "Loyal Apprentice", "Isamaru, Hound of Konda"
    And Bob controls "Jasmine Boreal"
    And "Isamaru, Hound of Konda" is owned by Bob
    And "Isamaru, Hound of Konda" is Bob's commander
    And "Jasmine Boreal" is owned by Alice
    And "Jasmine Boreal" is Alice's commander
    When the game advances to Alice's beginning of combat
    Then "Loyal Apprentice" triggered 0 times
    And the stack is empty
