Feature: Fierce Guardianship

  @answered @model-labelled @proves:fierce-guardianship
  Scenario: After Alice casts Fierce Guardianship targeting Jace Beleren on the stack, Alice has 1 Jace Beleren in graveyard
    Given it is a Commander game
    And Alice controls 6 "Island"
    And Alice has "Fierce Guardianship", "Jace Beleren" in hand
    And Bob controls "Isamaru, Hound of Konda"
    And "Isamaru, Hound of Konda" is Bob's commander
    Then Alice cannot cast "Fierce Guardianship"
    When Alice casts "Jace Beleren"
    Then Alice cannot cast "Fierce Guardianship" using its alternative cost
    When Alice casts "Fierce Guardianship" targeting "Jace Beleren" on the stack
    And the stack resolves
    Then Alice has 1 "Jace Beleren" in graveyard

  @answered @model-labelled @proves:fierce-guardianship
  Scenario: After Bob casts Utter End targeting Sky Skiff, Alice can cast Fierce Guardianship using its alternative cost
    Given it is a Commander game
    And it is Bob's precombat main phase
    And Alice controls "Jasmine Boreal"
    And Alice has "Fierce Guardianship" in hand
    And Bob controls 2 "Mountain", "Sky Skiff", "Plains", "Swamp"
    And Bob has "Memnite", "Utter End" in hand
    And "Jasmine Boreal" is Alice's commander
    When Bob casts "Memnite"
    Then Alice cannot cast "Fierce Guardianship" using its alternative cost
    When the stack resolves
    And Bob casts "Utter End" targeting "Sky Skiff"
    Then Alice can cast "Fierce Guardianship" using its alternative cost
