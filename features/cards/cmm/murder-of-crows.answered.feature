Feature: Murder of Crows

  @answered @model-labelled @proves:murder-of-crows
  Scenario: After Bob casts Murder targeting Savannah Lions, Alice has 1 cards in hand
    Given it is Bob's precombat main phase
    And Alice controls "Murder of Crows", "Savannah Lions"
    And Alice has "Hill Giant" in hand
    And Bob controls 3 "Swamp"
    And Bob has "Ancient Brontodon", "Murder" in hand
    Then "Murder of Crows" has flying
    When Bob casts "Murder" targeting "Savannah Lions"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "discard"
    When Alice answers "discard" with "Hill Giant"
    Then Bob has 1 cards in hand
    And Alice has 1 cards in hand

  @answered @model-labelled @proves:murder-of-crows
  Scenario: After Bob casts Vindicate targeting Hill Giant, Alice has 1 cards in hand
    Given Alice controls "Murder of Crows"
    And Bob controls 2 "Swamp", "Hill Giant", "Plains"
    And Bob has "Vindicate" in hand
    When the game advances to Alice's precombat main phase
    And the game advances to Bob's precombat main phase
    And Bob casts "Vindicate" targeting "Hill Giant"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has 1 cards in hand

  @answered @model-labelled @proves:murder-of-crows
  Scenario: After Alice casts Wrath of God, Alice can decline to attack
    Given Alice controls "Murder of Crows", 4 "Plains"
    And Alice has "Wrath of God" in hand
    When Alice casts "Wrath of God"
    And the top of the stack resolves
    Then Alice can decline to attack

  @answered @model-labelled @proves:murder-of-crows
  Scenario: After Bob casts Boomerang targeting Alice's Island, Alice can play Island
    Given Alice controls "Murder of Crows", "Plains", "Swamp", "Island"
    And Alice has "Vindicate" in hand
    And Bob controls "Holy Strength", 2 "Island"
    And Bob has "Boomerang" in hand
    And "Holy Strength" is attached to "Murder of Crows"
    When Alice casts "Vindicate" targeting "Holy Strength"
    And the top of the stack resolves
    And Bob casts "Boomerang" targeting Alice's "Island"
    And the top of the stack resolves
    Then Alice can play "Island"
