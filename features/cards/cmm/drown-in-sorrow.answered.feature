Feature: Drown in Sorrow

  @answered @model-labelled @proves:drown-in-sorrow
  Scenario: After Alice casts Drown in Sorrow, Hill Giant is 3/3 by Bob's upkeep
    Given Alice controls 3 "Swamp"
    And Alice has "Drown in Sorrow" in hand
    And Alice has "Merfolk of the Pearl Trident" on top of her library
    And Bob controls "Hill Giant"
    When Alice casts "Drown in Sorrow"
    And the stack resolves
    Then Alice is asked "scry"
    And Alice cannot answer "scry" with Alice's "Filler" in library
    When Alice answers "scry" with "Merfolk of the Pearl Trident"
    Then "Hill Giant" is 1/1
    And Bob controls 1 "Hill Giant"
    And Alice has "Filler" on top of her library
    When the game advances to Bob's upkeep
    Then "Hill Giant" is 3/3

  @answered @model-labelled @proves:drown-in-sorrow
  Scenario: After Alice casts Drown in Sorrow and Alice casts Animate Land, Darksteel Citadel is 3/3
    Given Alice controls 2 "Swamp", "Darksteel Citadel", "Forest"
    And Alice has "Drown in Sorrow", "Animate Land" in hand
    And Alice has "Craw Wurm" on top of her library
    When Alice casts "Drown in Sorrow"
    And the stack resolves
    And Alice answers "scry" with "Craw Wurm"
    And Alice casts "Animate Land" targeting "Darksteel Citadel"
    And the stack resolves
    Then "Darksteel Citadel" is 3/3

  @answered @model-labelled @proves:drown-in-sorrow
  Scenario: After Alice casts Drown in Sorrow, Alice has priority
    Given Alice controls 3 "Swamp"
    And Alice has "Drown in Sorrow" in hand
    When Alice casts "Drown in Sorrow"
    And the stack resolves
    And Alice answers "scry" with Alice's "Filler"
    Then Alice has priority
