Feature: Body Double

  @answered @model-labelled @proves:body-double
  Scenario: After Alice casts Body Double, Alice controls 1 Savannah Lions
    Given it is Bob's precombat main phase
    And Alice controls 5 "Island"
    And Alice has "Body Double" in hand
    And Alice has "Craw Wurm" in graveyard
    And Bob controls 2 "Plains", "Swamp"
    And Bob has "Vindicate" in hand
    And Bob has "Savannah Lions" in graveyard
    When Bob casts "Vindicate" targeting "Swamp"
    And the game advances to Alice's precombat main phase
    And Alice casts "Body Double"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with "Swamp" in graveyard
    When Alice answers "choose" with "Savannah Lions" in graveyard
    Then Alice controls 1 "Savannah Lions"

  @answered @model-labelled @proves:body-double
  Scenario: After Alice casts Body Double, Alice has priority
    Given Alice controls 5 "Island"
    And Alice has "Body Double" in hand
    And Alice has "Gray Ogre" in graveyard
    And Bob has "Hill Giant" in graveyard
    When Alice casts "Body Double"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with "Gray Ogre" in graveyard
    Then Alice has priority
