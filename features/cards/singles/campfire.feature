Feature: Campfire

  @proves:campfire
  Scenario: A commander comes back from the graveyard
    Given it is a Commander game
    And Alice controls "Campfire", 3 "Swamp", 2 "Forest", "Isamaru, Hound of Konda"
    And "Isamaru, Hound of Konda" is Alice's commander
    And Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Isamaru, Hound of Konda"
    And the stack resolves
    And Alice answers "may" with no
    And Alice activates ability 2 of "Campfire"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with no
    Then Alice has "Isamaru, Hound of Konda" in hand
    And Alice has 0 cards in graveyard
