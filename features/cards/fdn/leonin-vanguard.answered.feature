Feature: Leonin Vanguard

  @answered @model-labelled @proves:leonin-vanguard
  Scenario: Leonin Vanguard is 1/1 by Alice's upkeep
    Given Alice controls "Leonin Vanguard", "Obsianus Golem", "Craw Wurm"
    When the game advances to Alice's beginning of combat
    And the stack resolves
    Then "Leonin Vanguard" is 2/2
    And Bob has 20 life
    When the game advances to Alice's upkeep
    Then Alice has 21 life
    And "Leonin Vanguard" is 1/1

  @answered @model-labelled @proves:leonin-vanguard
  Scenario: Alice has 20 life by Bob's upkeep
    Given Alice controls "Leonin Vanguard", "Swamp", "Hill Giant"
    And Bob controls "Wall of Stone"
    When the game advances to Alice's beginning of combat
    Then "Leonin Vanguard" triggered 0 times
    When the game advances to Bob's upkeep
    Then Alice has 20 life

  @answered @model-labelled @proves:leonin-vanguard
  Scenario: After Bob casts Boomerang targeting Leonin Vanguard, Alice has 20 life
    Given Alice controls "Leonin Vanguard", "Ancient Brontodon", "Grizzly Bears"
    And Bob controls 2 "Island"
    And Bob has "Boomerang" in hand
    When the game advances to Alice's beginning of combat
    And Bob casts "Boomerang" targeting "Leonin Vanguard"
    And the top of the stack resolves
    And the top of the stack resolves
    Then Alice has 20 life
