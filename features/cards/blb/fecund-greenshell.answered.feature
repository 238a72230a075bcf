Feature: Fecund Greenshell

  @answered @model-labelled @proves:fecund-greenshell
  Scenario: After Alice casts Giant Spider, Alice did not look at Hill Giant
    Given Alice controls "Fecund Greenshell", "Snow-Covered Forest", "Mountain", "Swamp", 2 "Island", 4 "Forest"
    And Alice has "Giant Spider" in hand
    And Alice has "Savannah Lions" on top of her library
    And Bob controls "Forest"
    And Bob has "Hill Giant" on top of his library
    Then "Fecund Greenshell" is 4/6
    And "Fecund Greenshell" has reach
    When Alice casts "Giant Spider"
    And the stack resolves
    Then Alice has 1 "Savannah Lions" in hand
    And Alice looked at "Savannah Lions"
    And Bob has no "Hill Giant" in hand
    And Alice has 1 cards in hand
    And Bob did not look at "Savannah Lions"
    And Alice did not look at "Hill Giant"

  @answered @model-labelled @proves:fecund-greenshell
  Scenario: After Alice casts Fecund Greenshell, Alice controls 6 tapped lands
    Given Alice controls 9 "Forest"
    And Alice has "Fecund Greenshell" in hand
    And Alice has "Island" on top of her library
    And Bob controls "Hill Giant"
    When Alice casts "Fecund Greenshell"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then "Fecund Greenshell" is 6/8
    And "Hill Giant" is 3/3
    And Alice controls 6 tapped lands

  @answered @model-labelled @proves:fecund-greenshell
  Scenario: After Alice casts Fecund Greenshell and Alice casts Hill Giant, Alice has no Hill Giant in hand
    Given Alice controls 5 "Forest", 4 "Mountain"
    And Alice has "Fecund Greenshell", "Hill Giant" in hand
    And Alice has "Taiga", "Hill Giant" on top of her library
    When Alice casts "Fecund Greenshell"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice did not look at Alice's "Hill Giant"
    When Alice casts "Hill Giant"
    And the stack resolves
    Then Alice has no "Hill Giant" in hand

  @answered @model-labelled @proves:fecund-greenshell
  Scenario: After Bob casts Wall of Stone, Alice has 0 cards in hand
    Given it is Bob's precombat main phase
    And Alice controls "Fecund Greenshell"
    And Bob controls 3 "Mountain"
    And Bob has "Wall of Stone" in hand
    When Bob casts "Wall of Stone"
    And the stack resolves
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:fecund-greenshell
  Scenario: After Alice casts Fecund Greenshell, Alice has priority
    Given Alice controls 5 "Forest"
    And Alice has "Fecund Greenshell" in hand
    And Alice has "Savannah Lions" on top of her library
    When Alice casts "Fecund Greenshell"
    And the stack resolves
    Then Alice has priority

  @answered @model-labelled @proves:fecund-greenshell
  Scenario: After Alice casts Fecund Greenshell and Alice casts Wall of Stone, Alice has priority
    Given Alice controls 3 "Forest", 2 "Mountain"
    And Alice has "Fecund Greenshell", "Wall of Stone" in hand
    And Alice has "Hill Giant", "Craw Wurm", "Darksteel Citadel" on top of her library
    When Alice casts "Fecund Greenshell"
    And the game advances to Alice's precombat main phase
    And Alice casts "Wall of Stone"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has priority
