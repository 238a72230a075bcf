Feature: Seasoned Warrenguard

  @answered @model-labelled @proves:seasoned-warrenguard
  Scenario: After Alice attacks with Seasoned Warrenguard, Seasoned Warrenguard is 1/2 by Bob's precombat main phase
    Given Alice controls "Seasoned Warrenguard", "Zombie Token of Moan of the Unhallowed"
    When Alice attacks with "Seasoned Warrenguard"
    And the stack resolves
    Then "Seasoned Warrenguard" is 3/2
    When the game advances to Bob's precombat main phase
    Then "Seasoned Warrenguard" is 1/2

  @answered @model-labelled @proves:seasoned-warrenguard
  Scenario: After Alice attacks with Seasoned Warrenguard, Bob has 19 life
    Given Alice controls "Seasoned Warrenguard"
    And Bob controls "Zombie Token of Moan of the Unhallowed"
    When Alice attacks with "Seasoned Warrenguard"
    And combat ends
    Then Bob has 19 life

  @answered @model-labelled @proves:seasoned-warrenguard
  Scenario: After Alice attacks with Seasoned Warrenguard and Alice casts Boomerang, Seasoned Warrenguard is 3/2
    Given Alice controls "Seasoned Warrenguard", "Treasure Token of Strike It Rich", 2 "Island"
    And Alice has "Boomerang" in hand
    When Alice attacks with "Seasoned Warrenguard"
    And Alice casts "Boomerang" targeting "Treasure Token"
    And the top of the stack resolves
    And the top of the stack resolves
    Then "Seasoned Warrenguard" is 3/2
