Feature: Stormsurge Kraken

  @proves:stormsurge-kraken
  Scenario: Neither commander counts once the players have swapped them
    Given it is a Commander game
    And Alice controls "Stormsurge Kraken", "Isamaru, Hound of Konda"
    And Bob controls "Jasmine Boreal"
    And "Isamaru, Hound of Konda" is owned by Bob
    And "Isamaru, Hound of Konda" is Bob's commander
    And "Jasmine Boreal" is owned by Alice
    And "Jasmine Boreal" is Alice's commander
    Then "Stormsurge Kraken" is 5/5
