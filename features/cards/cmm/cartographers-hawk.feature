Feature: Cartographer's Hawk

  @proves:cartographers-hawk
  Scenario: Damage outside combat doesn't count
    Given Alice controls "Cartographer's Hawk", 3 "Mountain"
    And Alice has "Soul's Fire" in hand
    And Bob controls 4 "Forest"
    When Alice casts "Soul's Fire" targeting "Cartographer's Hawk" then Bob
    And the stack resolves
    Then "Cartographer's Hawk" triggered 0 times
    And Bob has 18 life

  @proves:cartographers-hawk
  Scenario: Damage to a blocker doesn't count
    Given Alice controls "Cartographer's Hawk"
    And Bob controls "Forest", "Ornithopter"
    When Alice attacks with "Cartographer's Hawk"
    And Bob blocks "Cartographer's Hawk" with "Ornithopter"
    And combat ends
    Then "Cartographer's Hawk" triggered 0 times
    And Alice controls "Cartographer's Hawk"

  @proves:cartographers-hawk
  Scenario: There is no search if it can't return
    Given Alice controls "Cartographer's Hawk"
    And Alice has "Plains" on top of her library
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Alice attacks with "Cartographer's Hawk"
    And the game advances to Alice's combat damage step
    And Bob casts "Shock" targeting "Cartographer's Hawk"
    And the stack resolves
    Then Alice has priority
    And "Cartographer's Hawk" triggered 1 time
    And Alice has "Cartographer's Hawk" in graveyard
