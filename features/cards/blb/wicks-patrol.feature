Feature: Wick's Patrol

  @proves:wicks-patrol
  Scenario: Milling only two shrinks nothing
    Given Alice controls 6 "Swamp"
    And Alice has "Wick's Patrol" in hand
    And Alice's library is 2 "Hill Giant"
    And Bob controls "Grizzly Bears"
    When Alice casts "Wick's Patrol"
    And the stack resolves
    Then Alice has 2 cards in graveyard
    And Bob controls "Grizzly Bears"

  @proves:wicks-patrol
  Scenario: The second trigger comes even with nothing on the battlefield
    Given Alice has {B}{B}{B}{B}{B}{B}{B}{B}{B} in her mana pool
    And Alice has "Wick's Patrol", "Murder" in hand
    When Alice casts "Wick's Patrol"
    And the top of the stack resolves
    And Alice casts "Murder" targeting "Wick's Patrol"
    And the stack resolves
    Then "Wick's Patrol" triggered 2 times
