Feature: Infernal Vessel

  @answered @model-labelled @proves:infernal-vessel
  Scenario: After Alice casts Murder targeting Infernal Vessel, Infernal Vessel is 4/3 by Alice's precombat main phase
    Given Alice controls "Infernal Vessel", 3 "Swamp"
    And Alice has "Murder" in hand
    And "Infernal Vessel" is owned by Bob
    When Alice casts "Murder" targeting "Infernal Vessel"
    And the game advances to Alice's precombat main phase
    Then Bob controls 1 "Infernal Vessel"
    And "Infernal Vessel" is a Demon
    And "Infernal Vessel" is 4/3

  @answered @model-labelled @proves:infernal-vessel
  Scenario: After Alice casts Murder targeting Infernal Vessel, Alice has 1 Infernal Vessel in graveyard
    Given Alice controls "Infernal Vessel", 3 "Swamp"
    And Alice has 2 "Murder" in hand
    When Alice casts "Murder" targeting "Infernal Vessel"
    And the top of the stack resolves
    And the top of the stack resolves
    Then "Infernal Vessel" is a Demon
    When the game advances to Alice's precombat main phase
    And Alice casts "Murder" targeting "Infernal Vessel"
    And the stack resolves
    Then Alice has 1 "Infernal Vessel" in graveyard

  @answered @model-labelled @proves:infernal-vessel
  Scenario: After Bob casts Vindicate and Alice casts Murder, the stack has 0 objects
    Given it is Bob's precombat main phase
    And Alice controls "Infernal Vessel", 3 "Swamp"
    And Alice has "Murder" in hand
    And Bob controls 2 "Plains", "Swamp"
    And Bob has "Vindicate" in hand
    And "Infernal Vessel" is owned by Bob
    When Bob casts "Vindicate" targeting "Infernal Vessel"
    And the stack resolves
    And Alice casts "Murder" targeting "Infernal Vessel"
    And the top of the stack resolves
    Then the stack has 0 objects
