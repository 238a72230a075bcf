Feature: Supernatural Stamina

  @answered @model-labelled @proves:supernatural-stamina
  Scenario: After Alice casts Supernatural Stamina and Alice casts Murder, Savannah Lions is tapped
    Given Alice controls 4 "Swamp"
    And Alice has "Supernatural Stamina", "Murder" in hand
    And Bob controls "Savannah Lions"
    And "Savannah Lions" is owned by Alice
    Then Alice cannot cast "Supernatural Stamina" targeting "Swamp"
    When Alice casts "Supernatural Stamina" targeting "Savannah Lions"
    And the stack resolves
    Then "Savannah Lions" is 4/1
    And Bob controls 1 "Savannah Lions"
    When Alice casts "Murder" targeting "Savannah Lions"
    And the stack resolves
    Then Alice controls 1 "Savannah Lions"
    And "Savannah Lions" is tapped

  @answered @model-labelled @proves:supernatural-stamina
  Scenario: After Alice casts Supernatural Stamina targeting Hill Giant, Hill Giant is 3/3 by Bob's precombat main phase
    Given Alice controls "Swamp", "Hill Giant"
    And Alice has "Supernatural Stamina" in hand
    When Alice casts "Supernatural Stamina" targeting "Hill Giant"
    And the game advances to Bob's precombat main phase
    Then "Hill Giant" is 3/3
