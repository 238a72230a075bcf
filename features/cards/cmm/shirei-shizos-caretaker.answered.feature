Feature: Shirei, Shizo's Caretaker

  @answered @model-labelled @proves:shirei-shizos-caretaker
  Scenario: After Alice casts Shirei, Shizo's Caretaker and Alice casts Murder, Alice controls 1 Memnite by Alice's end step
    Given Alice controls 8 "Swamp"
    And Alice has "Shirei, Shizo's Caretaker", "Murder" in hand
    And Bob controls "Memnite"
    And "Memnite" is owned by Alice
    When Alice casts "Shirei, Shizo's Caretaker"
    And the stack resolves
    And Alice casts "Murder" targeting "Memnite"
    And the game advances to Alice's end step
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice controls 1 "Memnite"

  @answered @model-labelled @proves:shirei-shizos-caretaker
  Scenario: After Bob casts Murder targeting Wall of Stone, Alice is asked may by Alice's precombat main phase
    Given it is Bob's precombat main phase
    And Alice controls "Shirei, Shizo's Caretaker", "Wall of Stone"
    And Bob controls "Dryad Arbor", 2 "Swamp"
    And Bob has "Murder" in hand
    When Bob casts "Murder" targeting "Wall of Stone"
    And the game advances to Alice's precombat main phase
    Then Alice is asked "may"

  @answered @model-labelled @proves:shirei-shizos-caretaker
  Scenario: After Bob casts Wrath of God, Shirei, Shizo's Caretaker triggered 2 times by Bob's precombat main phase
    Given Alice controls "Shirei, Shizo's Caretaker", "Island", "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    And Bob controls "Ornithopter", "Jace Beleren", 4 "Plains"
    And Bob has "Wrath of God" in hand
    And "Ornithopter" is owned by Alice
    And "Jace Beleren" is owned by Alice
    When Alice casts "Vindicate" targeting "Jace Beleren"
    And the stack resolves
    Then "Shirei, Shizo's Caretaker" triggered 0 times
    When the game advances to Bob's precombat main phase
    And Bob casts "Wrath of God"
    And the game advances to Bob's precombat main phase
    Then Bob has priority
    And "Shirei, Shizo's Caretaker" triggered 2 times

  @answered @model-labelled @proves:shirei-shizos-caretaker
  Scenario: After Bob casts Wrath of God, Shirei, Shizo's Caretaker triggered 3 times
    Given Alice controls "Shirei, Shizo's Caretaker", "Memnite", 2 "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    And Bob controls "Goblin Token of Dragon Fodder", 4 "Plains"
    And Bob has "Wrath of God" in hand
    When Alice casts "Vindicate" targeting "Memnite"
    And the game advances to Bob's precombat main phase
    And Alice answers "may" with yes
    And Bob casts "Wrath of God"
    And the stack resolves
    Then "Shirei, Shizo's Caretaker" triggered 3 times
